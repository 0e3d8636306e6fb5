"""Pictures of mazes, as another program might draw them."""

from PIL import Image, ImageDraw

MARGIN = 40
PITCH = 24


def centre(maze, cell):
    places = cell % maze["columns"], cell // maze["columns"]
    return tuple(round(MARGIN + (place + 0.5) * PITCH) for place in places)


def draw_grid(maze, has_gaps=True, ink="black"):
    """A square maze from maze-builder-cli, with gaps above its first cell and below its last."""
    columns, rows = maze["columns"], maze["rows"]
    image = Image.new("RGB", (columns * PITCH + 2 * MARGIN, rows * PITCH + 2 * MARGIN), "white")
    draw = ImageDraw.Draw(image)
    passages = [tuple(pair) for pair in maze["passages"]]
    last = columns * rows - 1
    gaps = [(-columns, 0), (last, last + columns)] if has_gaps else []

    for cell in range(last + 1):
        x, y = centre(maze, cell)
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            if tuple(sorted((cell, cell + dx + dy * columns))) not in passages + gaps:
                middle_x, middle_y = x + dx * PITCH // 2, y + dy * PITCH // 2
                across, down = abs(dy) * PITCH // 2 + 1, abs(dx) * PITCH // 2 + 1
                box = middle_x - across, middle_y - down, middle_x + across, middle_y + down
                draw.rectangle(box, fill=ink)
    return image


def draw_rings():
    """A closed round maze, 600 pixels wide. Its doors are on alternate sides."""
    image = Image.new("RGB", (600, 600), "white")
    draw = ImageDraw.Draw(image)
    for ring, radius in enumerate(range(40, 281, 40)):
        box = 300 - radius, 300 - radius, 300 + radius, 300 + radius
        door, half = ring * 180 + 90, 1000 / radius if radius < 280 else 0
        draw.arc(box, door + half, door + 360 - half, fill="black", width=5)
        if radius < 280:
            side = 1 if ring % 3 else -1
            draw.line((300 + side * (radius - 2), 300, 300 + side * (radius + 38), 300), "black", 5)
    return image
