rules:
  # It asks for `uses: $/...`, which actionlint 1.7.12 and act 0.2.87 cannot read.
  self-repository:
    disable: true
