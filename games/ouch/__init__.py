"""Ouch!, by Romain Caterdjian and Theo Riviere (Devir): pick cactus flowers, mind the thorns."""
