package exchange_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"muster/domain/desk"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/saga"
	"muster/persistence/exchange"
)

const (
	groundsNPCs = `<?xml version="1.0" encoding="iso-8859-1"?>
<root version="4"><npc><category name="Caves"><id-00004>
<name type="string">Gloom B` + "\xe4" + `r</name><hitDice type="string">5+2</hitDice><hp type="number">0</hp><ac type="number">4</ac>
<thaco type="number">15</thaco><damage type="string">1-6/1-6/2-12</damage><xp type="number">420</xp>
<morale type="string">Elite (13-14)</morale><speed type="string">9</speed>
<text type="formattedtext"><p>Sleeps <b>light</b>ly.</p><p>Hates smoke.</p></text></id-00004></category>
<id-00009><name type="string">Tunnel thug</name><hd type="string">2d8</hd><hp type="number">7</hp><ac type="number">8</ac>
<weaponlist><id-1><damagelist><id-1><dice type="dice">d6</dice><bonus type="number">1</bonus></id-1></damagelist></id-1></weaponlist>
</id-00009></npc><lists><npc><index><id-00004><name type="string">Again</name></id-00004></index></npc></lists></root>`
	groundsHero = `<root><character><name>Ilse</name><classes><id-1><name>Thief</name><level>4</level><exp>6000</exp></id-1></classes>
<hp><total>15</total><wounds>4</wounds></hp><defenses><ac><total>7</total></ac></defenses><combat><thaco><score>19</score></thaco></combat>
<inventorylist><id-1><name>Candle</name><count>3</count></id-1></inventorylist></character></root>`
	oseMonster = `{"_id": "a", "name": "Mire crab", "type": "monster", "data": {"hp": {"hd": "1d8 / 2", "value": 2, "max": 2},
"ac": {"value": 3}, "thac0": {"value": 19}, "details": {"xp": 5, "morale": 7}}, "items": [
{"name": "Pincer", "type": "weapon", "data": {"damage": "1d2", "pattern": "red", "counter": {"max": 2}}},
{"name": "Spit", "type": "weapon", "data": {"damage": "1d6", "pattern": "blue", "counter": {"max": 1}}}]}`
	oseHero = `{"name": "Brun", "type": "character", "_stats": {"systemId": "ose"}, "system": {"hp": {"value": 6, "max": 12},
"details": {"class": "Cleric", "level": 2, "xp": {"value": 1700}}, "scores": {"dex": {"value": 13}}}, "items": [
{"name": "Chainmail", "type": "armor", "system": {"type": "heavy", "ac": {"value": 5}, "equipped": true}},
{"name": "Mace", "type": "weapon", "system": {"equipped": true}},
{"name": "GP", "type": "item", "system": {"quantity": {"value": 31}}}]}`
	arsHero = `{"name": "Ottla", "type": "character", "system": {"attributes": {"ac": {"value": 8}, "thaco": {"value": 20}},
"details": {"xp": 99999}, "currency": {"gp": 7}}, "items": [
{"name": "Fighter", "type": "class", "system": {"xp": 4500, "advancement": [{}, {}, {}]}},
{"name": "Cleric", "type": "class", "system": {"xp": 3500, "advancement": [{}, {}, {}]}},
{"name": "Grapple", "type": "weapon", "system": {"location": {"state": "equipped"}}},
{"name": "Nettle", "type": "weapon", "system": {"alias": "Dagger", "attack": {"magicBonus": 2}, "location": {"state": "equipped"}}},
{"name": "Ring A", "type": "armor", "system": {"location": {"state": "equipped"}, "protection": {"type": "ring", "modifier": 1}}},
{"name": "Ring B", "type": "armor", "system": {"location": {"state": "equipped"}, "protection": {"type": "ring", "modifier": 2}}},
{"name": "Platinum", "type": "currency", "system": {"quantity": 4, "cost": {"currency": "pp"}}},
{"name": "Silver", "type": "currency", "system": {"quantity": 35, "cost": {"currency": "sp"}}}]}`
	arm5eBeast = `{"name": "Old boar", "type": "beast", "system": {"vitals": {"siz": {"value": 1}, "soa": {"value": 0}},
"characteristics": {"cun": {"value": -1}, "str": {"value": 3}, "sta": {"value": 2}, "dex": {"value": 1}, "qik": {"value": 1}}},
"items": [{"name": "Brawl", "type": "ability", "system": {"xp": 74, "speciality": "tusks"}},
{"name": "Brave", "type": "personalityTrait", "system": {"xp": 30}}, {"name": "Tough", "type": "virtue"},
{"name": "Thick hide", "type": "armor", "system": {"prot": 2, "load": 0, "equipped": true}},
{"name": "Tusks", "type": "weapon", "system": {"ability": {"key": "brawl"}, "init": 0, "atk": 4, "dfn": 2, "dam": 5}}]}`
	sagaBlocks = `# The mill

## Wat the Carter

A sour man.

**Characteristics:** Int –1, Per 0, Pre 0, Com 0, Str + 1, Sta +1 (2), Dex +2, Qik 0 **Size:** 0 **Confidence Score:** 1 (3)
**Virtues and Flaws:** Puissant Single Weapon, Tough; Dutybound (his mule)
**Personality Traits:** Brave +1, Loyal –2
**Combat:**
*Mace & round shield:* Init –1, Attack +10, Defense +7, Damage +9
*Dodge:* Init –2, Attack n/a, Defense +1, Damage n/a
**Soak:** +6 (partial heavy leather)
**Abilities:** Brawl 1 (fist), Profession: Carter 4 (mud, ruts), Single
Weapon 3+2 (club)
**Encumbrance:** 2 (3)

## Beasts

**Marsh hound**

Characteristics: Cun +1, Per +2, Pre -3, Com 0, Str 0, Sta +2, Dex +1, Qik +2
Size: -1
Combat: Bite: Init +2, Attack +8, Defense +7, Damage +1
Soak: +3
`
	statblockNote = "# Pond\n\n```statblock\nlayout: Basic\nname: Reed cat\nac: 6\nhit_dice: 2d8\nhp: 8\nactions:\n" +
		"  - name: 2 x Claw\n    desc: d20+1 to hit, 2 (1d3) damage\n  - name: 1 x Bite\n    desc: 1d6 damage\n```\n"
	yamlParty = `company: The Late Shift
defaults: &plain {class: Fighter, level: 2}
members:
  - <<: *plain
    name: Gerd
    level: 3
    hp: {current: 9, max: 20}
    stats: [15, 9, 12, 8, 10, 11]
    equipment: [rope, "flint, steel"]
  - name: The cart
    colour: red
`
	jsonList = `{"monsters": {"Bog imp": {"armorClass": 7, "hitDice": "1-1", "hp": 3, "damage": ["1d2", "1d2"]}}}`
)

func module(t testing.TB, content string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	must.Have(io.WriteString(must.Have(archive.Create("db.xml")), content))
	must.Succeed(t, archive.Close())
	return packed.String()
}

func TestOtherProgramsFilesAreReadAndReadAgainUnchanged(t *testing.T) {
	grounds := []string{"Gloom Bär: HD 5+2, 25 hp, AC 4, THAC0 15, 1d6/1d6/2d6 | Tunnel thug: HD 2, 7 hp, AC 8", "1d6+1"}
	for _, c := range []struct {
		name, content string
		want          []string
	}{
		{"db.xml", groundsNPCs, grounds},
		{"caves.mod", module(t, groundsNPCs), grounds},
		{"ilse.xml", groundsHero, []string{"Ilse: Thief 4, 11 of 15 hp, AC 7, THAC0 19"}},
		{"crab.db", oseMonster + "\n" + oseMonster, []string{"Mire crab: HD 1/2, 2 hp, AC 3, THAC0 19, 1d2/1d2"}},
		{"brun.json", oseHero, []string{"Brun: Cleric 2, 6 of 12 hp, AC 4", "mace"}},
		{"ottla.json", arsHero, []string{"AC 6, THAC0 18, dagger"}},
		{"boar.json", arm5eBeast, []string{"Soak +7, Encumbrance 0; Tusks: Init +1, Attack +10, Defense +8, Damage +8"}},
		{"mill.md", sagaBlocks, []string{
			"Wat the Carter: Saga sheet: Soak +6, Encumbrance 2; Mace/round shield: Init -1, Attack +10, Defense +5/+7, Damage +9",
			"Marsh hound: Saga sheet: Soak +3, Encumbrance 0; Bite: Init +2, Attack +8, Defense +7, Damage +1",
		}},
		{
			"pond.md", statblockNote + strings.Replace(statblockNote, "Reed", "Rush", 1),
			[]string{"Rush cat: HD 2, 8 hp, AC 6", "1d3/1d3/1d6"},
		},
		{"Silt eel.md", "---\r\nhd: 3\r\nhp: 10\r\n---\r\nIt bites.", []string{"Silt eel: HD 3, 10 hp"}},
		{"pasted text", yamlParty, []string{"Gerd: Fighter 3, 9 of 20 hp", "S 15 D 9 C 12 I 8 W 10 Ch 11"}},
		{"list.json", jsonList, []string{"Bog imp: HD 1-1, 3 hp, AC 7", "1d2/1d2"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := newGM(t, false)
			first := g.importText(c.name, c.content)
			must.Contain(t, readings(first), c.want...)
			must.Lack(t, readings(first), "Again", "Mire crab 2", "defaults", "The cart")
			must.Equal(t, "the same a second time", g.preview(c.name, c.content).Unchanged, first.Added)
		})
	}
}

func TestAnActorsCoinsClassXPAndItemsReachTheSheet(t *testing.T) {
	g := newGM(t, false)
	g.importText("ottla.json", arsHero)
	ottla := g.character("Ottla")
	must.Equal(t, "4 pp and 35 sp in gold", ottla.Gold, 23)
	must.Equal(t, "XP, and the second class's lead", [2]int{ottla.XP, ottla.Arms.OtherClasses[0].XPLead}, [2]int{4500, -1000})
	var names []string
	for _, item := range ottla.Items(g.Rules()) {
		names = append(names, item.Name())
	}
	must.Equal(t, "possessions", names, []string{"Nettle (dagger +2)", "Ring A", "Ring B"})
}

func TestASagaBlockFillsAndUpdatesASheet(t *testing.T) {
	g := newGM(t, false)
	must.Equal(t, "warnings", warnings(g.importText("mill.md", sagaBlocks)), "")
	wat := g.character("Wat the Carter").ID
	sheet := g.Campaign().SagaSheets.Get(wat)
	must.Equal(t, "Characteristics", sheet.Scores, saga.Scores{-1, 0, 0, 0, 1, 1, 2, 0})
	must.Equal(t, "Brave, Loyal and Confidence Points", [3]int{sheet.Brave, sheet.Loyal, sheet.ConfidencePoints}, [3]int{1, -2, 3})
	must.Equal(t, "Abilities", fmt.Sprint(sheet.Abilities),
		"[Brawl 1 (fist) Profession: Carter 4 (mud, ruts) Single Weapon 3, Puissant (club)]")
	must.Hold(t, "Soak follows the armour", sheet.TypedSoak == nil)
	must.Equal(t, "a beast's kind", g.character("Marsh hound").Kind, roster.Monster)

	stronger := g.importText("mill.md", strings.Replace(sagaBlocks, "Dex +2", "Dex +3", 1))
	must.Equal(t, "a changed block", stronger.Summary(), "1 changed, 1 the same")
	must.Contain(t, warnings(stronger), `printed scores for "Mace & round shield"`)
	must.Have(g.Undo())
	must.Equal(t, "Dex after Undo", g.Campaign().SagaSheets.Get(wat).Scores[saga.Dex], 2)
}

func (g *gm) intoBestiary(name, content string, addAll bool) *exchange.Proposal {
	p := must.Have(g.propose(name, content, exchange.Options{Bestiary: true, AddAll: addAll}))
	must.Succeed(g.t, p.Apply(g.Desk))
	return p
}

func TestCreaturesGoToTheBestiary(t *testing.T) {
	g := newGM(t, false)
	must.Equal(t, "warnings", warnings(g.intoBestiary("caves.mod", module(t, groundsNPCs), false)), "")
	bear := g.Bestiary().Named("Gloom Bär")
	must.Equal(t, "Hit Dice and damage", bear.HitDiceText()+" "+bear.DamageText(), "5+2 1d6/1d6/2d6")
	// 2d10 come to 13 or less 72 times in 100.
	must.Equal(t, "AC, XP, move and morale", [4]int{bear.AC, bear.XPBase, bear.Move, bear.Morale}, [4]int{4, 420, 90, 72})
	must.Contain(t, bear.Notes, "Sleeps lightly. Hates smoke.")
	must.Equal(t, "characters", len(g.Campaign().Characters.All()), 0)
	must.Equal(t, "a second time", g.intoBestiary("db.xml", groundsNPCs, false).Summary(), "2 the same")

	const gang = "3 Mudlarks: AC 8; HD 1; hp 2, 3, 4; D 1-4"
	must.Equal(t, "a block of three", readings(g.intoBestiary("a.txt", gang, false)), "Mudlarks: HD 1, AC 8, 1d4, morale 50")
	must.Contain(t, readings(g.intoBestiary("a.txt", gang, true)), "Mudlarks 2:")
	must.Contain(t, warnings(g.intoBestiary("a.txt", "Tinker: AC 8; HD 1; D by weapon", false)), "give it an attack")
	g.intoBestiary("a.csv", "Name,AC\nGhoul,2\n", false)
	must.Equal(t, "a changed standard creature's powers", g.Bestiary().Named("Ghoul").Tags, g.StandardBestiary().Named("Ghoul").Tags)
	must.Equal(t, "its AC", g.Bestiary().Named("Ghoul").AC, 2)
	must.Have(g.Undo())
	must.Hold(t, "Undo brings the standard one back", !g.Bestiary().Named("Ghoul").IsOwn())
}

func TestFilesThatAreNotCreaturesOrAreTooMuchAreRefused(t *testing.T) {
	g := newGM(t, false)
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := range 12 {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i+1, i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 8))
	}
	g.refuses("a.yaml", bomb, "aliases")
	g.refuses("a.yaml", "a: &a [*a]", "nested")
	g.refuses("a.yaml", "name: [Orc", "YAML is broken")
	g.refuses("a.yml", "colour: red", "no creature")
	g.refuses("a.json", `[{"name": "Rope", "cost": 1}]`, `"Rope" has no Hit Dice`)
	g.refuses("a.json", strings.Repeat(`{"a":`, 200), "nested")
	g.refuses("a.xml", "<root>"+strings.Repeat("<a>", 200), "nested")
	g.refuses("a.xml", groundsHero[:60], "XML is broken")
	g.refuses("a.xml", "<feed/>", "not from Fantasy Grounds")
	g.refuses("a.mod", module(t, "<root><item/></root>"), "no NPCs")
	g.refuses("a.xml", "<root><npc><name>Orc</name><hd>(2d8+6)</hd><cr>1/2</cr></npc></root>", "not from an AD&D ruleset")

	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	must.Have(archive.CreateRaw(&zip.FileHeader{Name: "db.xml", UncompressedSize64: 1 << 40}))
	must.Succeed(t, archive.Close())
	g.refuses("a.mod", packed.String(), "unpacks to more than the limit of 50 MB")
}

func FuzzFantasyGrounds(f *testing.F) {
	f.Add(groundsNPCs)
	f.Add(groundsHero)
	fuzzSource(f, "db.xml")
}

func FuzzYAML(f *testing.F) {
	f.Add(yamlParty)
	f.Add(jsonList)
	fuzzSource(f, "party.yaml")
}

func FuzzNotesAndSagaBlocks(f *testing.F) {
	f.Add(sagaBlocks)
	f.Add(statblockNote)
	fuzzSource(f, "note.md")
}

func BenchmarkBestiaryPreview(b *testing.B) {
	for _, format := range []struct{ name, head, each, foot string }{
		{"yaml", "", "- name: Beast %d\n  hit_dice: 3+1\n  ac: 6\n  damage: 1-3/1-3/2-8\n  morale: 8\n  xp: 120\n", ""},
		{"txt", "", "Beast %d\nSIZE Small\nARMOUR CLASS 6 [14]\nHIT DICE 3+1\nMELEE ATTACKS 1 bite (2d4)\nMORALE 60\nIt is shy.\n", ""},
		{"json", "", `{"name": "Beast %d", "hitDice": "3+1", "ac": 6, "damage": "1-3/1-3/2-8", "morale": 8, "xp": 120}`, ""},
		{
			"xml", "<root><npc>",
			"<id><name>Beast %d</name><hitDice>3+1</hitDice><ac>6</ac><damage>1-3/1-3/2-8</damage><morale>8</morale><xp>120</xp></id>",
			"</npc></root>",
		},
	} {
		for _, count := range []int{1000, 10_000} {
			var each strings.Builder
			for i := range count {
				fmt.Fprintf(&each, format.each, i)
			}
			b.Run(fmt.Sprint(format.name, "/", count), func(b *testing.B) {
				g := newGM(b, false)
				for b.Loop() {
					content := format.head + each.String() + format.foot
					p := must.Have(g.propose("beasts."+format.name, content, exchange.Options{Bestiary: true}))
					must.Equal(b, "added", p.Added, count)
				}
			})
		}
	}
}

func TestADeskThatIsLentForAnImportRefusesActionsUntilItIsTakenBack(t *testing.T) {
	g := newGM(t, false)
	p := g.preview("list.json", jsonList)
	twin, takeBack := g.Lend()
	saved := make(chan error)
	go func() { saved <- p.Apply(twin) }()
	_, err := g.AddCharacter(roster.New("Too soon", roster.NPC))
	must.Fail(t, err, desk.ErrLent)
	must.Succeed(t, <-saved)
	must.Equal(t, "characters while it is lent", len(g.Campaign().Characters.All()), 0)
	takeBack()
	must.Equal(t, "the imp's hit points", g.character("Bog imp").HP, 3)
	must.Equal(t, "what Undo takes back", must.Have(g.Undo()), "Import list.json")
}
