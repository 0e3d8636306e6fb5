"""Where a cell's centre lies on each grid, worked out from docs/grids.md alone."""

import math


def locate_square(maze, cell):
    return cell % maze["columns"], cell // maze["columns"]


def locate_hex(maze, cell):
    column, row = locate_square(maze, cell)
    return column + row % 2 / 2, row * math.sqrt(3) / 2


def locate_triangle(maze, cell):
    row, place = divmod(cell, 2 * maze["columns"] - 1)
    return place * math.sqrt(3) / 2, row * 1.5 + (0.5 if cell % 2 else 1)


def locate_circle(maze, cell):
    size = maze["rows"]
    rings, length = [], 8 if size % 2 else 6
    for inner_diameter in range(2 + size % 2, size + 1, 2):
        length *= 2 if 13 * inner_diameter >= 7 * length else 1
        rings.append(((inner_diameter + 1) / 2, length))

    for radius, length in reversed(rings):
        if cell < length:
            angle = (cell + 0.5) / length * math.tau
            return radius * math.sin(angle), -radius * math.cos(angle)
        cell -= length
    return 0, 0


def locate(maze, cell):
    by_grid = {"hex": locate_hex, "triangle": locate_triangle, "circle": locate_circle}
    return by_grid.get(maze.get("grid"), locate_square)(maze, cell)
