"""The page's database and backups, as a test reads and plants them."""

import json

from support.browser import from_menu

_SEED = """async (text) => {
    const { name, version, stores } = JSON.parse(text, (_, value) =>
        value?.$blob === undefined ? value : new Blob([value.$blob], { type: value.type }),
    );
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const { name, keyPath, autoIncrement, records } of stores) {
            const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
            for (const { key, value } of records) store.add(value, keyPath ? undefined : key);
        }
    };
    await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
    opening.result.close();
}"""

_CONTENTS = """async () => {
    if (!(await indexedDB.databases()).some(({ name }) => name === "tiltclock")) return "{}";
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("tiltclock"));
    const reading = database.transaction(["batches", "kept"]);
    const [batches, kept] = ["batches", "kept"].map((name) => reading.objectStore(name));
    const [games, keys, values] = await Promise.all([batches.getAll(), kept.getAllKeys(), kept.getAll()].map(answer));
    database.close();
    for (const batch of games) batch.parts = await Promise.all(batch.parts.map((part) => new Blob([part]).text()));
    const entries = [...games.map((batch) => [batch.key, batch]), ...keys.map((key, index) => [key, values[index]])];
    return JSON.stringify(Object.fromEntries(entries));
}"""


def seeded(site, fixture):
    """For `open_page`'s `before`: a profile that holds this database, whose Blobs are written as `$blob`."""

    def seed(page):
        page.goto(site.url + "LICENSE.txt")  # the same origin, without the app
        page.evaluate(_SEED, fixture.read_text())

    return seed


def stored(page, *, with_caches=False):
    """Every key and value of the database, with parts as text, but for the caches, which no backup holds."""
    return {
        key: value
        for key, value in json.loads(page.evaluate(_CONTENTS)).items()
        if with_caches or not key.startswith(("review/", "summary/", "visit/"))
    }


def wait_until_stored(page, holds, **options):
    """Writes follow what the page shows. Gives the contents once `holds` is true of them."""
    for _ in range(600):
        if holds(contents := stored(page, **options)):
            return contents
        page.wait_for_timeout(100)
    raise AssertionError(f"not stored: {list(contents)}")


def games_in(contents):
    return sum(value["games"] for value in contents.values() if "parts" in value)


def of_kind(contents, kind):
    """The players, or the records of one kind."""
    return [value for key, value in contents.items() if key.startswith(f"{kind}/")]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def remember(page):
    button(page, "Remember on this device").first.click()


def back_up(page):
    with page.expect_download() as saving:
        from_menu(page, "Save a backup")
    page.keyboard.press("Escape")  # the menu stays open to say how it went
    return saving.value.path().read_bytes()


def restore(page, data):
    with page.expect_file_chooser() as choosing:
        from_menu(page, "Restore a backup")
    choosing.value.set_files({"name": "a.tiltclock", "mimeType": "application/octet-stream", "buffer": data})
