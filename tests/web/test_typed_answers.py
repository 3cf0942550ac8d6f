import random

from site_src.labs.kit import InputError
from site_src.labs.kit.typed import read_number
from tests.web.scripts import evaluate

IMPORTS = 'import { readings } from "./core/numbers"'
CASES = {
    **dict.fromkeys(["0.55", ".55", "0,55", "11/20", " 11 / 20 ", "+0.55", ".५५", "≈ .55"], 0.55),
    **dict.fromkeys(["-3", "−3", "– 3", "-3.", "\u200e-3", "-3e0", "\uff0d\uff13", "6/-2"], -3),
    **dict.fromkeys(["r = -2", "r1=−2", "r₁ = -2", "F(2) = -2", "γ ≈ -2", "x <= -2", "= -2"], -2),
    **dict.fromkeys(["½", "50%", "50 %", "1\u20442", "R² = 0.5", "ν=1/2", "0,500", "5E-1"], 0.5),
    **dict.fromkeys(["1½", "1 ½", "1 1/2", "१.५", "১.৫", "௧.௫"], 1.5),
    "-1½": -1.5,
    "-½": -0.5,
    "0,125": 0.125,
    "1_000": 1000,
    **dict.fromkeys(["1,200", "१,२००", "1,00,000", "1,200.5", "1/1,000", "1,200%"], "comma"),
    **dict.fromkeys(["", " ", "\u200b", "r ="], "empty"),
    **dict.fromkeys(["1_0", "2²", "10⁻³", "1 2", "0x10", "1/", "1/0", "1/2/3", "%"], "not_number"),
    **dict.fromkeys(["abc", "Infinity", "nan", "1/inf", "1e999", "5 - 3", "r > 2"], "not_number"),
}


def in_python(texts):
    def read(text):
        try:
            return read_number("field", text)
        except InputError as error:
            return error.message.key.removeprefix("error.")

    return {text: read(text) for text in texts}


def in_typescript(texts):
    read = evaluate(IMPORTS, "(text) => readings(text)", list(texts))
    first = [each if isinstance(each, str) else each[0] for each in read]
    return dict(zip(texts, first, strict=True))


def test_both_readers_take_numbers_as_people_type_them():
    assert in_python(CASES) == CASES
    assert in_typescript(CASES) == CASES


def test_the_readers_agree_on_any_jumble():
    rng, pieces = random.Random(0), [*"0112359.,/%-−+ e_=r½²५\u00a0\u200e", "000"]
    texts = ["".join(rng.choices(pieces, k=rng.randint(1, 6))) for _ in range(5000)]
    assert in_python(texts) == in_typescript(texts)


def test_a_percentage_may_also_be_meant_as_it_stands():
    assert evaluate(IMPORTS, "(text) => readings(text)", ["25 %"]) == [[0.25, 25]]
