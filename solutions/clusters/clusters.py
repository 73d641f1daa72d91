"""k-means: find groups in unlabelled points, and so reduce a picture to k colours. See run.py."""

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]  # a row for each point, a column for each coordinate
Labels = NDArray[np.intp]  # for each point, the row of its centre
Picture = NDArray[np.uint8]  # height x width x 3: red, green and blue, from 0 to 255


def assign(points: Points, centres: Points) -> Labels:
    """For each point, the index of the nearest centre."""
    # BEGIN SOLUTION
    labels: Labels = np.argmin([squared_distances(points, centre) for centre in centres], axis=0)
    return labels
    # END SOLUTION


# BEGIN HELPERS
def squared_distances(points: Points, others: Points) -> Points:
    """From each point to one other point, or each to its own."""
    squares: Points = np.sum((points - others) ** 2, axis=1)
    return squares


# END HELPERS
def recentre(points: Points, labels: Labels, centres: Points) -> Points:
    """New centres, each at the mean of its points. One with no points stays where it is."""
    # BEGIN SOLUTION
    groups = [points[labels == label] for label in range(len(centres))]
    pairs = zip(groups, centres, strict=True)
    return np.array([group.mean(axis=0) if len(group) else old for group, old in pairs])
    # END SOLUTION


def inertia(points: Points, labels: Labels, centres: Points) -> float:
    """The sum of the squared distances from the points to the centres that the labels give."""
    # BEGIN SOLUTION
    return float(squared_distances(points, centres[labels]).sum())
    # END SOLUTION


def kmeans(points: Points, centres: Points) -> tuple[Labels, Points]:
    """From these centres, assign and recentre until no point changes its label."""
    # BEGIN SOLUTION
    labels = assign(points, centres)
    while True:
        centres = recentre(points, labels, centres)
        old, labels = labels, assign(points, centres)
        if np.array_equal(old, labels):
            return labels, centres
    # END SOLUTION


def choose_centres(points: Points, k: int, rng: np.random.Generator) -> Points:
    """k-means++: draw k of the points in turn, favouring those far from the ones drawn so far."""
    # BEGIN SOLUTION
    centres = [rng.choice(points)]
    while len(centres) < k:
        weights = np.min([squared_distances(points, centre) for centre in centres], axis=0)
        centres.append(rng.choice(points, p=weights / weights.sum()))
    return np.array(centres)
    # END SOLUTION


def segment(picture: Picture, centres: Points) -> Picture:
    """Cluster the pixels by colour from these centres, and paint each with its centre's colour."""
    # BEGIN SOLUTION
    labels, colours = kmeans(picture.reshape(-1, 3).astype(float), centres)
    return np.round(colours[labels]).astype(np.uint8).reshape(picture.shape)
    # END SOLUTION
