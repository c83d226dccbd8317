"""The sounds of Flower Shower, all from one five-note scale. Pairs of hertz and milliseconds."""

DRIP = (1319, 20, 0, 30, 1047, 20, 0, 30, 784, 30)
BLOOM = (523, 60, 659, 60, 784, 60, 1047, 140)
WILT = (440, 90, 392, 90, 330, 90, 262, 160)
PRIZE = (784, 70, 1047, 70, 784, 70, 1047, 70, 1319, 200)
YOUR_TURN = (659, 50, 880, 80)
VICTORY = (523, 120, 659, 120, 784, 120, 880, 240, 784, 120, 880, 120, 1047, 240, 1175, 120, 1319, 480)
