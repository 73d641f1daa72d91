"""k-means: find groups in unlabelled points, and so reduce a picture to k colours. See run.py."""

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]  # a row for each point, a column for each coordinate
Labels = NDArray[np.intp]  # for each point, the row of its centre
Picture = NDArray[np.uint8]  # height x width x 3: red, green and blue, from 0 to 255


def assign(points: Points, centres: Points) -> Labels:
    """For each point, the index of the nearest centre."""
    raise NotImplementedError


def recentre(points: Points, labels: Labels, centres: Points) -> Points:
    """New centres, each at the mean of its points. One with no points stays where it is."""
    raise NotImplementedError


def inertia(points: Points, labels: Labels, centres: Points) -> float:
    """The sum of the squared distances from the points to the centres that the labels give."""
    raise NotImplementedError


def kmeans(points: Points, centres: Points) -> tuple[Labels, Points]:
    """From these centres, assign and recentre until no point changes its label."""
    raise NotImplementedError


def choose_centres(points: Points, k: int, rng: np.random.Generator) -> Points:
    """k-means++: draw k of the points in turn, favouring those far from the ones drawn so far."""
    raise NotImplementedError


def segment(picture: Picture, centres: Points) -> Picture:
    """Cluster the pixels by colour from these centres, and paint each with its centre's colour."""
    raise NotImplementedError
