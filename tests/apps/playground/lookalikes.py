"""Made-up tables with the shapes of those that students bring."""

from datetime import date, timedelta

import numpy as np

DAYS = np.array([date(2020, 1, 1) + timedelta(n) for n in range(1000)])


def noise(rng, count):
    return rng.normal(size=count).round(4)


def crops(rng, kinds=22, each=100):
    """Crop by crop, with the label last. Each crop has its own narrow range of every measure."""
    crop = np.repeat(np.arange(kinds), each)

    def measure(low, high, width, digits):
        middle = rng.uniform(low, high, kinds)[crop]
        return (middle + rng.uniform(-width, width, len(crop))).round(digits)

    return {
        "N": measure(20, 120, 20, 0),
        "P": measure(15, 135, 12, 0),
        "K": measure(10, 200, 5, 0),
        "temperature": measure(18, 34, 3, 4),
        "humidity": measure(16, 95, 3, 4),
        "ph": measure(5.5, 7.5, 0.7, 4),
        "rainfall": measure(30, 240, 10, 4),
        "label": [f"crop {chr(97 + k % 26)}{chr(97 + k // 26)}" for k in crop],
    }


def matches(rng, count=600):
    """One row for each match, by date. The teams of the last season have new names."""
    first = rng.integers(6, size=count)
    teams = np.array([first, (first + rng.integers(1, 6, count)) % 6])
    teams += 6 * ((teams < 2) & (np.arange(count) >= 0.8 * count))
    names = np.array([f"Team {letter}" for letter in "ABCDEFGH"])[teams]
    runs, chase = rng.integers(130, 210, count), rng.random(count) < 0.5
    return {
        "date": DAYS[:count],
        "bats first": names[0],
        "bats second": names[1],
        "first innings": runs,
        "margin": np.where(chase, -1, 1) * rng.integers(1, 40, count),
        "winner": np.where(chase, names[1], names[0]),
    }


def deliveries(rng, count=60, balls=30):
    """One row for each ball, which also carries the total of its innings."""
    match = np.repeat(np.arange(count), balls)
    runs = rng.poisson(rng.uniform(0.9, 1.8, (count, 1)), (count, balls)).cumsum(axis=1)
    return {
        "mid": match + 1,
        "date": DAYS[match],
        "venue": rng.choice(list("PQRSTU"), count)[match],
        "ball": np.tile(np.arange(1, balls + 1), count),
        "runs": runs.ravel(),
        "total": runs[match, -1],
    }


def with_a_tiny_class(rng, size=2):
    """Its rows are the last before the latest fifth."""
    x = rng.integers(100, size=500)
    label = np.where(x < 50, "low", "high")
    label[400 - size : 400] = "odd"
    return {"day": DAYS[:500], "x": x, "label": label}


def students(count=40):
    """A header and rows, with ids, a time and a unit."""
    rng = np.random.default_rng(0)
    return [["Roll No", "name", "seen", "hours", "hostel", "city", "marks"]] + [
        [f"{n:03}", f"=Student {n}", f"2024-03-{13 + n * 7 % 17} {n * 5 % 24}:00", *cells]
        for n in range(count)
        for hours, hostel, city in [(rng.integers(9), rng.choice(["yes", "no"]), "ABC"[n % 3])]
        for cells in [[f"{hours} h", hostel, city, 5.5 * hours + 9 * (hostel == "no") + n % 3 * 7]]
    ]
