"""The ways to the people's screens."""

from lib.route import route

names = route("lib.people.screens.names.Names")
person_page = route("lib.people.screens.person_page.PersonPage")
album = route("lib.people.screens.album.Album")
good_news = route("lib.people.screens.good_news.GoodNews")
picker = route("lib.people.screens.picker.Picker")
solo_picker = route("lib.people.screens.solo_picker.SoloPicker")
animals = route("lib.people.screens.animals.Animals")
keyboard = route("lib.people.screens.keyboard.Keyboard")
removing = route("lib.people.screens.removing.Removing")
