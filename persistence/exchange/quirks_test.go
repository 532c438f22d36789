package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/saga"
)

// effect is an active effect with one change. More is any other keys, each followed by a comma.
func effect(name, more, key string, mode int, value string) string {
	return fmt.Sprintf(`{"name": %q, %s "changes": [{"key": "system.%s", "mode": %d, "value": %q}]}`, name, more, key, mode, value)
}

var (
	ringSaves    = `{"formula":"1","properties":""}`
	arsAdventure = `{"name": "The Cliffs", "_stats": {"systemId": "ars"}, "actors": [
{"name": "Tamsin", "type": "character", "system": {"abilities": {"str": {"value": 14, "percent": null}, "dex": {"value": "16"}},
 "saves": {"death": 10, "petrification": 11, "rod": 12, "breath": 12, "spell": 13}, "attributes": {"hp": {"value": 20, "max": 31}}},
 "items": [
 {"name": "Fighter (Multi-class)", "type": "class", "system": {"advancement": [{}, {}]}},
 {"name": "Bow, Long", "type": "weapon", "system": {"location": {"state": "equipped"}, "attack": {"type": "ranged"}}},
 {"name": "Sword, Broad", "type": "weapon", "system": {"location": {"state": "equipped"}}},
 {"name": "Armor, Studded Leather", "type": "armor", "system": {"location": {"state": "equipped"},
  "protection": {"type": "armor", "ac": 7}}},
 {"name": "Ruby", "type": "currency", "system": {"quantity": 2, "cost": {"value": 500, "currency": "gp"}}},
 {"name": "Gauntlets", "type": "item", "system": {"location": {"state": "equipped"}},
  "effects": [` + effect("Grip", "", "abilities.str.value", 5, "17") + `]},
 {"name": "Girdle", "type": "item", "system": {"location": {"state": "carried"}},
  "effects": [` + effect("Might", "", "abilities.str.value", 5, "21") + `]},
 {"_id": "ring", "name": "Ring", "type": "item", "system": {"location": {"state": "equipped"}},
  "effects": [` + effect("Ward", "", "mods.saves.all", 0, ringSaves) + "," + effect("Ward", "", "mods.ac.value", 2, "1") + `]}],
 "effects": [` + effect("Ward", `"origin": "Actor.a.Item.ring",`, "mods.ac.value", 2, "1") + "," +
		effect("Barkskin", `"duration": {"seconds": 600},`, "mods.ac.value", 2, "1") + "," +
		effect("Curse", `"disabled": true,`, "mods.ac.value", 2, "-4") + "," + effect("Torch", "", "light", 0, "30") + `]},
{"name": "Cliff ape", "type": "npc", "system": {"hitdice": "4+1", "attributes": {"ac": {"value": 6}, "hp": {"value": 20, "max": 20}},
 "details": {"biography": {"value": "<p>See @UUID[Journal.x]{the cliffs}.</p>"}}}, "items": [
 {"name": "Paw", "type": "weapon", "system": {"location": {"state": "equipped"},
  "damage": {"normal": "1d3"}, "attack": {"perRound": "2/1"}}},
 {"name": "Bite", "type": "weapon", "system": {"location": {"state": "equipped"}, "damage": {"normal": "1d6"}}}]}]}`

	arm5ePack = `{"name": "Beasts", "type": "Actor", "_stats": {"systemId": "arm5e"}}
{"name": "Cave bear", "type": "beast", "system": {"personalities": {"0": {"name": "Brave", "score": 3}},
 "bonuses": {"traits": {"soak": 9}},
 "characteristics": {"cun": {"value": 0}, "str": {"value": 6}, "sta": {"value": 4}, "dex": {"value": 2}, "qik": {"value": null}}},
 "items": [
 {"name": "Brawl", "type": "ability", "system": {"key": "brawl", "xp": 15, "speciality": "claws"}},
 {"name": "Aggressive", "type": "quality", "effects": [` + effect("a", "", "bonuses.skills.brawl.upgrade", 4, "5") + "," +
		effect("b", "", "characteristics.cun.value", 2, "1") + `]},
 {"name": "Tough", "type": "virtue", "effects": [` + effect("c", "", "bonuses.traits.soak", 2, "3") + `]},
 {"name": "Tough Hide", "type": "quality", "effects": [` + effect("d", "", "bonuses.traits.soak", 2, "2") + `]},
 {"name": "Dodge", "type": "weapon"}, {"name": "Teeth", "type": "weapon", "system": {"atk": 3, "dfn": 1, "dam": 1}},
 {"name": "Large claws", "type": "weapon", "system": {"atk": 5, "dfn": 3, "dam": 4, "weaponExpert": true}}]}
{"name": "Alis", "type": "player", "system": {"charType": {"value": "magus"}, "arts": {"forms": {"ig": {"xp": 52}}},
 "characteristics": {"str": {"value": 1}, "sta": {"value": 1}, "dex": {"value": 2}, "qik": {"value": 1}}}, "items": [
 {"name": "Arme à une main", "type": "ability", "system": {"key": "singleWeapon", "xp": 50}},
 {"name": "Puissant (Ability)", "type": "virtue", "effects": [` + effect("e", "", "bonuses.skills.singleWeapon.bonus", 2, "2") + `]},
 {"name": "Affinity", "type": "virtue", "effects": [` + effect("f", "", "bonuses.skills.singleWeapon.xpCoeff", 1, "1.5") + `]},
 {"name": "Puissant Ignem", "type": "virtue", "effects": [{"system": {"changes": [
  {"key": "system.arts.forms.ig.bonus", "type": "add", "value": 3}]}}]},
 {"name": "great sword", "type": "weapon", "system": {"atk": 5, "dam": 9, "load": 2, "equipped": false}},
 {"name": "Épée", "type": "weapon", "system": {"indexKey": "s-sword-long", "atk": 4, "dam": 6, "equipped": true}},
 {"name": "Cotte", "type": "armor", "system": {"indexKey": "chain-mail-full", "prot": 9, "load": 6, "equipped": true}}]}`
)

func TestAnActorsLastingEffectsCountOnce(t *testing.T) {
	g := newGM(t, false)
	p := g.importText("cliffs.json", arsAdventure)
	// AC is 7 for the suit, less 2 for Dexterity and 1 for the ring.
	must.Contain(t, readings(p), "Tamsin: Fighter 2, 20 of 31 hp, AC 4", "broad sword, S 17 D 16",
		"Cliff ape: HD 4+1, 20 hp", "1d3/1d3/1d6")
	must.Equal(t, "warnings", warnings(p), `Actor 1 (Tamsin): what "Barkskin" does to its figures is not counted.`)
	tamsin := g.character("Tamsin")
	must.Equal(t, "the save against death", tamsin.Save(g.Rules().Characters, 0).Total(), 9)
	must.Equal(t, "gold, of which gems are no part", tamsin.Gold, 0)
	must.Equal(t, "the suit", tamsin.Armour, "Studded leather")
	must.Contain(t, g.character("Cliff ape").Notes, "See the cliffs.")
	must.Equal(t, "the ape's gear", len(g.character("Cliff ape").Gear), 0)
	g.refuses("a.json", `{"name": "Bob", "type": "npc", "data": {"attributes": {"ac": 15}, "details": {"cr": 1}}}`, "a later edition")
}

func TestVirtuesAndQualitiesChangeAnActorsSagaSheet(t *testing.T) {
	g := newGM(t, false)
	p := g.importText("pack.db", arm5ePack)
	must.Contain(t, readings(p), "Soak +9, Encumbrance 0; Large claws: Init +0, Attack +13, Defense +9, Damage +10",
		"Alis: Saga sheet: Soak +10, Encumbrance 2; Long sword: Init +1, Attack +13, Defense +9, Damage +7")
	must.Equal(t, "warnings", warnings(p), "Actor 1 (Beasts) is skipped: it is one of Foundry's folders, not an actor.")
	bear := g.Campaign().SagaSheets.Get(g.character("Cave bear").ID)
	must.Equal(t, "Cunning, Brave and weapons", [3]int{bear.Scores[saga.Int], bear.Brave, len(bear.Gear)}, [3]int{1, 3, 2})
	must.Equal(t, "Abilities", fmt.Sprint(g.Campaign().SagaSheets.Get(g.character("Alis").ID).Abilities),
		"[Single Weapon 5, Puissant Ignem 12]")
}

const (
	groundsParty = `<root><npc><id-1><name>Will-o&#146;-marsh</name><hitDice>2</hitDice><ac>7</ac><damage>By weapon</damage>
<weaponlist><id-1><damagelist><id-1><dice>d4,d4</dice></id-1></damagelist></id-1></weaponlist></id-1></npc>
<pregencharsheet><id-1><name>Ebba</name><classes><id-1><name>Cleric</name><level>3</level></id-1></classes>
<combat><thaco><score>20</score></thaco></combat><coins><slot1><name>PP</name><amount>2</amount></slot1></coins><inventorylist>
<id-1><name>Chain Mail</name><carried>2</carried></id-1><id-2><name>Dagger</name><carried>1</carried></id-2></inventorylist>
</id-1></pregencharsheet></root>`
	nestedList = `[{"name": "Beetle, Giant", "armorClass": 4, "variants": [{"name": "Worker", "hitDice": 2},
{"name": "Queen", "armorClass": 6, "hitDice": 10}]}, {"name": "Hag", "hitDice": 9, "variants": [{"name": "Hag", "description": "Gaunt."}]},
{"name": "Newt", "type": "beast", "items": [], "stats": {"ac": 7, "hd": "1+1"}, "attacks": {"claw": "1d2", "bite": "1-4"}, "hp": null}]`
)

func TestFilesWithTheQuirksOfRealOnes(t *testing.T) {
	g := newGM(t, false)
	must.Contain(t, readings(g.importText("db.xml", groundsParty)), "Will-o’-marsh: HD 2", "2d4", "Ebba: Cleric 3", "AC 5")
	must.Equal(t, "gold", g.character("Ebba").Gold, 10)

	p := g.preview("list.json", nestedList)
	must.Contain(t, readings(p), "Beetle, Giant (Worker): HD 2, 9 hp, AC 4", "(Queen): HD 10, 45 hp, AC 6",
		"Newt: HD 1+1, 6 hp, AC 7", "1d2/1d4")
	must.Equal(t, "creatures", p.Summary(), "4 new")

	bat := `{"name": "Bat", "type": "monster", "data": {"hp": {"hd": "1", "value": 1, "max": 1}, "ac": null, "aac": {"value": 13}}}`
	must.Contain(t, readings(g.preview("bat.json", bat)), "HD 1/8, 1 hp, AC 6")
	must.Contain(t, readings(g.preview("brun.json", strings.Replace(oseHero, "Mace", "Sword +1", 1))), "long sword")

	g.importText("pim.yaml", "name: '[[Pim]]'\nplayer: S\nclass: thief\ninventory: [{name: Torch, qty: 3}, Rope]")
	must.Equal(t, "a player's character", g.character("Pim").Kind, roster.PC)
	must.Equal(t, "gear", g.character("Pim").Gear, []string{"Torch x 3", "Rope"})

	must.Contain(t, readings(g.preview("web.yaml", "```yaml\nname:\u00a0Toad\nhp:\u00a02\n```\n")), "Toad: ")
	levy := "name: Fen Levy\nunits:\n- {name: Pikemen, men: 120}\n"
	must.Contain(t, readings(g.preview("levy.yaml", levy)), "Pikemen: Fen Levy: 120 men")
	note := statblockNote + "```statblock\nname: [Broken\n```\n> ```statblock\n> name: Toad\n> hp: 2\n> ```\n"
	must.Equal(t, "a note with a broken block and a quoted one", g.preview("pond.md", note).Summary(), "2 new, 1 skipped")
}

func TestARoundsAttacksAreFoundAmongActions(t *testing.T) {
	g := newGM(t, false)
	for actions, want := range map[string]string{
		`{name: Claw, desc: 2 (1d3) damage}, {name: Bite, desc: 1-6 damage}, {name: Breath, desc: 3d6}`: "1d3/1d6",
		`{name: 2x Claw, desc: 1d4}, {name: Bite, desc: 2d10}, {name: or 1x Tail, desc: 1d12}`:          "1d4/1d4/2d10",
		`[Spear, 1d6], [Dagger, 1d4]`:                "1d6",
		`{name: Pincer, damage: 2d6, count: 2}`:      "2d6/2d6",
		`"2 x hoof (1d4)", {name: Nip, desc: 1 dmg}`: "1d4/1d4/1",
		`[Multiattack, "It makes three attacks: one with its beak and two with its claws."],
		[Beak, "Hit: 10 (1d10 + 5) damage"], [Claws, "Hit: 9 (2d8) damage"]`: "1d10+5/2d8/2d8",
	} {
		reading := readings(g.preview("a.yaml", "name: Thing\nhd: 1\nactions: ["+strings.ReplaceAll(actions, "\n\t\t", " ")+"]"))
		must.Equal(t, actions, reading[strings.LastIndex(reading, " ")+1:], want)
	}
}
