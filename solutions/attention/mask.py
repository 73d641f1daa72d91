"""Predict a hidden word with BERT, and draw what each attention head looks at."""

import sys

import numpy as np
from bert import Array, Inputs, load_model, load_tokenizer
from PIL import Image, ImageDraw, ImageFont

MODEL = "google-bert/bert-base-uncased"  # or a folder that holds a copy
K = 3  # how many predictions to print
MAX_TOKENS = 64  # beyond this, the diagrams are slow to draw and too large to read

FONT = ImageFont.load_default(28)
GRID_SIZE = 40  # the side of a cell, in pixels
PIXELS_PER_WORD = 200  # the room for a label


def main() -> None:
    text = input("Text: ")
    try:
        tokenizer = load_tokenizer(MODEL)
        inputs = tokenizer(text, return_tensors="np")
        if len(inputs.tokens()) > MAX_TOKENS:
            sys.exit(f"That is {len(inputs.tokens())} tokens. Use at most {MAX_TOKENS}.")
        index = get_mask_token_index(tokenizer.mask_token_id, inputs)
        if index is None:
            sys.exit(f"Write {tokenizer.mask_token} in place of one word.")
        model = load_model(MODEL)
    except OSError as error:
        sys.exit(f"Cannot load {MODEL}. The first run needs the internet.\n{error}")

    output = model(inputs["input_ids"])
    for word_id in np.argsort(-output.logits[0, index])[:K]:
        print(text.replace(tokenizer.mask_token, tokenizer.decode([word_id]), 1))
    visualize_attentions(inputs.tokens(), output.attentions)


def get_mask_token_index(mask_token_id: int, inputs: Inputs) -> int | None:
    """The position of the token with this id, counting from 0, or None if there is none."""
    # BEGIN SOLUTION
    ids = list(inputs["input_ids"][0])
    return ids.index(mask_token_id) if mask_token_id in ids else None
    # END SOLUTION


def get_color_for_attention_score(attention_score: float) -> tuple[int, int, int]:
    """A gray as (red, green, blue), in proportion to the score: black for 0, white for 1."""
    # BEGIN SOLUTION
    shade = round(255 * attention_score)
    return (shade, shade, shade)
    # END SOLUTION


def visualize_attentions(tokens: list[str], attentions: tuple[Array, ...]) -> None:
    """Call generate_diagram for every head of every layer, numbering both from 1."""
    # BEGIN SOLUTION
    for layer_number, layer in enumerate(attentions, start=1):
        for head_number, scores in enumerate(layer[0], start=1):
            generate_diagram(layer_number, head_number, tokens, scores)
    # END SOLUTION


def generate_diagram(
    layer_number: int, head_number: int, tokens: list[str], attention_weights: Array
) -> None:
    """Save one head's scores as a grid, in which a row shows where its token looks."""
    side = PIXELS_PER_WORD + GRID_SIZE * len(tokens)
    edges = range(PIXELS_PER_WORD, side, GRID_SIZE)

    labels = Image.new("RGB", (PIXELS_PER_WORD, side))
    upright = labels.copy()
    for token, edge in zip(tokens, edges, strict=True):
        middle = edge + GRID_SIZE // 2
        ImageDraw.Draw(labels).text((PIXELS_PER_WORD - 8, middle), token, font=FONT, anchor="rm")
        ImageDraw.Draw(upright).text((8, middle), token, font=FONT, anchor="lm")

    image = Image.new("RGB", (side, side))
    image.paste(labels)
    image.paste(upright.rotate(90, expand=True))
    draw = ImageDraw.Draw(image)
    draw.text((16, 16), f"Layer {layer_number}\nHead {head_number}", fill="gray", font=FONT)
    for row, y in enumerate(edges):
        for column, x in enumerate(edges):
            color = get_color_for_attention_score(attention_weights[row][column])
            draw.rectangle((x, y, x + GRID_SIZE, y + GRID_SIZE), fill=color, outline="#223")
    image.save(f"Attention_Layer{layer_number}_Head{head_number}.png")


if __name__ == "__main__":
    main()
