"""Which road sign is in this photograph? A convolutional network learns to say."""

import os
import sys
from typing import Any

import cv2
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray
from sklearn.model_selection import train_test_split

EPOCHS = 10
IMG_WIDTH = 30
IMG_HEIGHT = 30
NUM_CATEGORIES = 43
TEST_SIZE = 0.4

Array = NDArray[Any]


def load_data(data_dir: str) -> tuple[list[Array], list[int]]:
    """Every image in data_dir's numbered folders, resized, and the number of each one's folder."""
    # BEGIN SOLUTION
    images, labels = [], []
    for category in range(NUM_CATEGORIES):
        folder = os.path.join(data_dir, str(category))
        for name in sorted(os.listdir(folder)):
            if (image := cv2.imread(os.path.join(folder, name))) is not None:
                small = cv2.resize(image, (IMG_WIDTH, IMG_HEIGHT), interpolation=cv2.INTER_AREA)
                images.append(standardise(small))
                labels.append(category)
    return images, labels
    # END SOLUTION


# BEGIN HELPERS
def standardise(image: Array) -> Array:
    """The image with mean 0 and a spread of about 1, so that dusk and noon look alike."""
    pixels = image.astype(np.float32)
    return np.asarray((pixels - pixels.mean()) / (pixels.std() + 1))


# END HELPERS
def get_model() -> tf.keras.Model:
    """A compiled network, from an image to a score for each of the NUM_CATEGORIES kinds of sign."""
    # BEGIN SOLUTION
    layers = tf.keras.layers
    model = tf.keras.Sequential(
        [
            layers.Input((IMG_HEIGHT, IMG_WIDTH, 3)),
            layers.Conv2D(32, 5, activation="relu"),  # edges and patches of colour
            layers.MaxPooling2D(),
            layers.Conv2D(64, 3, activation="relu"),  # corners, digits and arrowheads
            layers.MaxPooling2D(),
            layers.Flatten(),
            layers.Dense(256, activation="relu"),
            layers.Dropout(0.5),
            layers.Dense(NUM_CATEGORIES, activation="softmax"),
        ]
    )
    model.compile(
        optimizer=tf.keras.optimizers.Adam(use_ema=True),  # ends on an average of recent weights
        loss=tf.keras.losses.CategoricalCrossentropy(label_smoothing=0.1),  # curbs overconfidence
        metrics=["accuracy"],
    )
    return model
    # END SOLUTION


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit("Usage: python traffic.py data_directory [model.keras]")
    data_dir, model_file = sys.argv[1], sys.argv[2] if len(sys.argv) == 3 else None
    if not os.path.isdir(os.path.join(data_dir, "0")):
        sys.exit(f"{data_dir} has no folder 0. To draw a data set, run: python make_signs.py")
    if model_file and not model_file.endswith((".keras", ".h5")):
        sys.exit("The model's file name must end in .keras or .h5.")

    images, labels = load_data(data_dir)
    one_hot = tf.keras.utils.to_categorical(labels, NUM_CATEGORIES)
    x_train, x_test, y_train, y_test = train_test_split(
        np.array(images), one_hot, test_size=TEST_SIZE
    )
    model = get_model()
    run = model.fit(x_train, y_train, epochs=EPOCHS, validation_data=(x_test, y_test), verbose=2)
    truth, guesses = y_test.argmax(axis=1), model.predict(x_test, verbose=0).argmax(axis=1)
    print(f"Test accuracy: {np.mean(guesses == truth):.2%}")

    if model_file:
        model.save(model_file)
        print(f"Saved the model in {model_file}.")

    import plots  # only now, since matplotlib is slow to import

    plots.curves(run.history).savefig("training.png")
    plots.confusion(truth, guesses, NUM_CATEGORIES).savefig("confusion.png")
    print("Drew training.png and confusion.png.")


if __name__ == "__main__":
    main()
