"""What a group does with the one phone that it shares, in English."""

from playwright.sync_api import expect


def gather(phone, mode, names):
    phone.open(f"/play/{mode}")
    for name in names:
        phone.answer(name)
    return phone


def start_passing(phone, names=("Ida", "Bo"), *, preset="Standard", one_die=False):
    gather(phone, "pass", names).pick(preset)
    if one_die:
        phone.tap("Change rules", *["Dice: fewer"] * 3, "Done")
    phone.tap("Start the game")
    return phone


def next_player(phone):
    """Who the phone asks to be handed to."""
    return phone.page.locator(".hand-over bdi").inner_text()


def take_phone(phone):
    name = next_player(phone)
    phone.tap(f"I’m {name}")
    expect(phone.button("Your cup")).to_be_visible()
    return name


def start_scoring(phone, names=("Ida", "Bo", "Liv")):
    gather(phone, "score", names).tap("Keep score")
    phone.sees("Who lost?")
    return phone


def place(phone, name):
    return phone.page.locator(".score-place", has=phone.page.get_by_text(name, exact=True))


def lose(phone, name):
    mats = phone.page.locator(".score-mats")
    place(phone, name).click()
    expect(mats).not_to_have_attribute("aria-busy", "true")
