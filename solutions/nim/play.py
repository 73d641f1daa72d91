"""Train an AI, then play against it."""

from nim import play, train

if __name__ == "__main__":
    try:
        play(train(10_000))
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
