package sagablock_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/importplan"
	"muster/domain/must"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/domain/sagablock"
)

const (
	chapter = `### Format

**Characteristics:** The eight scores are listed here.

#### Sir Odo

Odo holds the causeway.

##### Statistics

Characteristics: Int 0, Per +1, Pre +1, Com 0, Str +1, Sta +1 (2), Dex +2, Qik +1

Divine Resistance: 10

Virtues and Flaws: Knight; Puissant Single Weapon; Oath of Fealty.

Personality Traits: Brave\* +3, Loyal (his lord) +2

Combat:
- Lance and heater shield (mounted): Init +1, Attack +17, Defense +15, Damage +6
- Long sword and heater shield: Init +1, Attack +13, Defense +12, Damage +7

<!-- p. 12 --><a id="page-12"></a>

- Great Sword: Init +1, Attack +12, Defense +8, Damage +10

Soak: +10/+12\*

Abilities: Charm 2 + 1\* (ladies), Great Weapon 4 (10) (great sword), Single

<!-- p. 13 -->

Weapon 5+2 (lance)

Equipment: Full chain mail armor, helm, a horse (see [page 40](<A Book.md#page-40>))

Encumbrance: 2 (3)

> ### Story Seed: The Toll

### Maga Isaut

**Characteristics** Int +3, Per 0, Pre 0, Com –1, Str –1, Sta +2, Dex 0, Qik +1<br>
**Virtues and Flaws:** The Gift; Puissant Art (Ignem), Puissant Creo, Puissant Finesse<br>
**Combat:** n/a<br>
**Abilities:** Finesse 2<br>
**Arts:** Cr 8+3, Pe 4 (3), Ig 12+3, Imáginem 1

##### Reed Wife

**Faerie Might:** 20 (Aquam)

**Characteristics:** Int +1 (Cun +2), Per +6\*, Pre –3, Com 0, Str 0, Sta 0, Dex 0, Qik +3

**Virtues and Flaws:** Tough

**Magical Qualities and Inferiorities:** Greater Power

**Combat:**

*Fangs:* Init +3, Attack +8, Defense +7\*, Damage –1; \* +6 to Defense against grapples

*Weed Hair\*:* Init +2, Attack +8 (+10 in water), Defense +5, Damage +1 (plus venom)

**Powers:**

*Drowning Gaze*, 4 points, Init –14, Corpus<br>
She takes the following vis: none at all.

*Always Wet,* 0 points, constant, Aquam.

*Call*: 1 or more points, Init +2, Mentem: It lures.
`
	fromAPDF = `Hob
Characteristics: Int 0, Per +2, Pre –1,
Com –1, Str 0, Sta +1, Dex +2, Qik +2
Combat:
Short Bow: Init 0, Attack +10, De-
fense +6, Damage +6
Abilities: Aware-
ness 4 (woods), Bows 4 (short
bow)
Grey Wolf
Characteristics: Cun +2, Per 0, Pre –2, Com 0, Str –1, Sta +3, Dex +2, Qik +2 Size: –1 Soak: +4`
	webPage = `<h2>Black Dog</h2><p><b>Characteristics:</b> Cun +1, Per +2, Pre &ndash;2, Com 0, Str +1, Sta +2, Dex +1, Qik +2</p>`
)

// read gives the sheets of a text by name, and fails if any has a warning or is unsound.
func read(t *testing.T, text string) map[string]saga.Body {
	t.Helper()
	r := must.Have(rules.Standard())
	must.Hold(t, "the text has blocks", sagablock.FoundIn(text))
	bodies := map[string]saga.Body{}
	for _, block := range sagablock.Split(text) {
		var record importplan.Record
		block.Read(r, &record)
		must.Equal(t, "warnings for "+block.Name, strings.Join(record.Warnings, "; "), "")
		sheet := &saga.Sheet{Profile: *record.Saga}
		must.Succeed(t, sheet.Normalise(r.Saga))
		bodies[block.Name] = sheet.Body(r.Saga, block.Name, false)
	}
	return bodies
}

func TestAChapterOfProseGivesOnlyItsBlocks(t *testing.T) {
	all := read(t, chapter)
	must.Equal(t, "blocks", len(all), 3)

	odo := all["Sir Odo"]
	must.Equal(t, "Abilities", fmt.Sprint(odo.Abilities),
		"[Charm 3 (ladies) Great Weapon 4 (great sword) Single Weapon 5, Puissant (lance)]")
	must.Equal(t, "the usual arms", odo.Line(odo.UsualArms()).String(),
		"Long sword/heater shield: Init +1, Attack +13, Defense +9/+12, Damage +7")
	must.Equal(t, "Brave, Loyal, Soak and Encumbrance",
		[4]int{odo.Brave, odo.Loyal, odo.Soak("").Total(), odo.Encumbrance().Total()}, [4]int{3, 2, 10, 2})

	must.Equal(t, "a maga's scores", fmt.Sprint(all["Maga Isaut"].Abilities), "[Finesse 2, Puissant Ignem 15 Imaginem 1]")

	faerie := all["Reed Wife"]
	must.Equal(t, "Characteristics", faerie.Scores, saga.Scores{1, 6, -3, 0, 0, 0, 0, 3})
	must.Equal(t, "Virtues", faerie.Virtues, []string{"Tough"})
	must.Equal(t, "the second attack", faerie.Lines()[1].String(), "Weed Hair: Init +2, Attack +8, Defense +5, Damage +1")
	must.Equal(t, "powers", faerie.Powers, []saga.Power{{Name: "Drowning Gaze", Init: -14}, {Name: "Call", Init: 2}})
}

func TestBlocksCopiedFromAPDFOrAWebPage(t *testing.T) {
	all := read(t, fromAPDF)
	must.Equal(t, "Abilities", fmt.Sprint(all["Hob"].Abilities), "[Awareness 4 (woods) Bows 4 (short bow)]")
	must.Equal(t, "the weapon", all["Hob"].Gear, []saga.Item{{Name: "short bow"}})
	must.Equal(t, "the wolf's Size and Soak", [2]int{all["Grey Wolf"].Size, all["Grey Wolf"].Soak("").Total()}, [2]int{-1, 4})
	must.Equal(t, "Presence", read(t, webPage)["Black Dog"].Scores[saga.Pre], -2)
}

func FuzzBlocks(f *testing.F) {
	for _, seed := range []string{chapter, fromAPDF, webPage} {
		f.Add(seed)
	}
	r := must.Have(rules.Standard())
	f.Fuzz(func(t *testing.T, text string) {
		for _, block := range sagablock.Split(text) {
			var record importplan.Record
			block.Read(r, &record)
			for _, item := range record.Saga.Gear {
				must.Hold(t, "every item has a name", item.Name != "")
			}
		}
	})
}
