package exchange_test

import (
	"strings"
	"testing"

	"muster/domain/must"
)

const (
	ranger = `{"name": "Hask", "type": "character", "_stats": {"systemId": "ars"},
"system": {"abilities": {"str": {"value": 16, "percent": 40}, "dex": {"value": "16", "percent": null}},
 "attributes": {"ac": {"value": 10}, "thaco": {"value": 19}, "hp": {"value": 9, "max": 17}},
 "details": {"xp": 2600, "biography": {"value": "<p>Hates &amp; hunts giants.</p>"}}},
"items": [
 {"name": "Ranger", "type": "class", "system": {"advancement": [{"level": 1}, {"level": 2}]}},
 {"name": "Scale Mail +1", "type": "armor", "system": {"location": {"state": "equipped"},
  "protection": {"type": "armor", "ac": 6, "modifier": 1}}},
 {"name": "Shield", "type": "armor", "system": {"location": {"state": "carried"},
  "protection": {"type": "shield", "ac": 1}}},
 {"name": "Ring of Protection", "type": "armor", "system": {"location": {"state": "equipped"},
  "protection": {"type": "ring", "ac": 0, "modifier": 1}}},
 {"name": "Axe, battle +2", "type": "weapon", "system": {"location": {"state": "equipped"},
  "attack": {"magicBonus": 2}}},
 {"name": "Dart", "type": "weapon", "system": {"quantity": 2}},
 {"name": "Candle", "type": "item", "system": {"quantity": 6}}]}`
	wolf = `{"name": "Wolf", "type": "npc", "system": {"hitdice": "2+2", "damage": "1d4+1", "numberAttacks": 1,
 "treasure": "Q", "xp": {"value": "50+2/hp"},
 "attributes": {"ac": {"value": 7}, "thaco": {"value": 16}, "hp": {"value": 11, "max": 11}}}}`
)

func TestFoundryActors(t *testing.T) {
	g := newGM(t, false)
	// The wolf's THAC0 is that of its Hit Dice, whatever is stored.
	// AC is 6 for scale, less 1 for its magic and 2 for Dexterity. The shield is only carried, and no ring counts with magic armour.
	const want = "Hask: Ranger 2, 9 of 17 hp, AC 3, THAC0 19, battle axe, S 16 D 16 C 10 I 10 W 10 Ch 10 | " +
		"Wolf: HD 2+2, 11 hp, AC 7, THAC0 17, 1d4+1"
	must.Equal(t, "a compendium", readings(g.preview("pack.db", ranger+"\n"+wolf+"\n")), want)
	p := g.importText("actors.json", "["+ranger+","+wolf+`,{"name": "Chest", "type": "lootable"}]`)
	must.Equal(t, "a list", readings(p), want)
	must.Contain(t, warnings(p), `Actor 3 (Chest) is skipped`)
	hask := g.character("Hask")
	must.Equal(t, "the magic", hask.Arms.Plus, 2)
	must.Equal(t, "notes", hask.Notes, "Hates & hunts giants.")
	must.Contain(t, g.character("Wolf").Notes, "Treasure: Q")
	must.Contain(t, strings.Join(hask.Gear, "|"), "shield|Ring of Protection|dart|dart|Candle x 6")
	must.Equal(t, "a second time", g.importText("hask.json", ranger).Summary(), "1 the same")
	stronger := strings.Replace(ranger, `"value": 16`, `"value": 18`, 1)
	must.Contain(t, readings(g.preview("hask.json", stronger)), "Str from 16 to 18/40")
}

func TestOtherJSONIsRefused(t *testing.T) {
	g := newGM(t, false)
	g.refuses("a.json", strings.Replace(ranger, `"ars"`, `"dnd5e"`, 1), `"dnd5e" system`)
	g.refuses("a.json", `{"colour": "red"}`, "neither a Foundry actor nor a campaign")
	g.refuses("a.json", ranger[:200], "cut short")
	g.refuses("a.json", strings.Replace(ranger, `"items": [`, `"items" [`, 1), "line 5")
}
