package importplan

import (
	"strings"
	"unicode"

	"muster/domain/entity"
	"muster/domain/figure"
)

// labels are the names of every field, beside its own, for every format. Commas part them, and letter case, spaces and
// full stops do not count. Those that are common words, or foreign, are safe only at the head of a column.
var labels = []struct {
	field              Field
	anywhere, headings string
	// prose marks the labels whose values are words.
	prose bool
}{
	{field: LeftOut},
	{field: Name, headings: "character name, npc name, pc name, monster name, unit name, full name, character, char, monster, " +
		"creature, npc, pc, unit, units, troop, troops, troop type, regiment, who, charakter, figur, einheit, nom, unité"},
	{field: Kind, headings: "pc/npc, pc or npc"},
	{field: Class, anywhere: "class, class/level", headings: "classes, cls, character class, class and level, klasse, classe"},
	{field: Level, anywhere: "level, lvl, lv", headings: "lev, levels, monster level, stufe, niveau"},
	{field: HitDice, anywhere: "hit dice, hit die, h. d., iid", headings: "tw, trefferwürfel, dv"},
	{field: Str, anywhere: "strength, str", headings: "st, s, stärke, force"},
	{field: StrPercent, headings: "% str, strength %, exceptional strength, ex str, str percent"},
	{field: Dex, anywhere: "dexterity, dex", headings: "dx, ge, geschick, geschicklichkeit, dextérité"},
	{field: Con, anywhere: "constitution, con, co", headings: "cn, ko, konstitution"},
	{field: Int, anywhere: "intelligence, int, in", headings: "i, intelligenz"},
	{field: Wis, anywhere: "wisdom, wis", headings: "ws, w, we, weisheit, sagesse"},
	{field: Cha, anywhere: "charisma, cha, chr, ch", headings: "charisme"},
	{field: MaxHP, headings: "hp max, max hit points, maximum hp, maximum hit points, full hp, total hp, max hits"},
	{field: HP, anywhere: "hit points, h.p., hps, hits, lip", headings: "hit pts, current hp, hp current, cur hp, tp, trefferpunkte, pv"},
	{field: MaxDP, headings: "dp max, full dp"},
	{field: DP, headings: "defence pool, defense pool"},
	{field: Armour, headings: "armor, armour type, armor type, armour worn, rüstung, armure"},
	{field: Shield, headings: "schild, bouclier"},
	{field: AC, anywhere: "armour class, armor class, a.c.", headings: "rk, rüstungsklasse, ca"},
	{field: THAC0, anywhere: "th ac 0, th ac o, thacø, tiiac0, tiiaco, tl-lac0, tl-laco", headings: "thac, etw0, tac0"},
	{field: Saves, anywhere: "saving throws, saving throw, save as, saves, save, sv"},
	{field: Weapon, headings: "weapons, main hand, arms, waffe, waffen, arme, armes"},
	{field: OffHand, headings: "off-hand weapon, second weapon"},
	{field: Attacks, anywhere: "attacks, attack, atks, atk, att, at, melee attacks, melee attack, number of attacks, no. of attacks, " +
		"no. attacks, no. of att, no. att, no. at, no. atk, # of attacks, # attacks, # at, # att, # atts, # atk, # atks",
		headings: "attacks/round, angriffe"},
	{field: Damage, anywhere: "damage, damage/attack, damage/attacks, damage per attack, dmg, dam, dm, d/a", headings: "schaden, dégâts"},
	{field: Size, anywhere: "size, sz"},
	{field: XP, anywhere: "x.p., x.p. value, exp, experience, experience points, level/x.p., level/x.p. value, cl/xp, " +
		"challenge level/xp", headings: "ep, erfahrung"},
	{field: Gold, headings: "gp, money, purse, gold pieces"},
	{field: Status},
	{field: Gear, anywhere: "gear, equipment, possessions", headings: "items, inventory, ausrüstung", prose: true},
	{field: Notes, headings: "note, comments, comment, remarks, description, notizen, notiz, anmerkungen, bemerkungen"},
	{field: Rest},
	{field: Army, headings: "army name, armies, armee, heer, armée"},
	{field: Count, anywhere: "no. appearing, number appearing, # appearing, no. encountered, number encountered, no. enc., na",
		headings: "number, count, no, num, qty, quantity, headcount, soldiers, figures, full strength, anzahl, mann, nombre, effectif"},
	{field: Present, headings: "fit, present strength"},
	{field: Wounded},
	{field: Polearm, headings: "polearm, pikes"},
	{field: Missile, headings: "missile, ranged, missile weapons"},
	{field: Mount, headings: "mounts, mounted, steed, reittier, monture"},
	{field: ExtraAP, headings: "extra"},
	{field: StatedAP, headings: "ap, army points"},
	{field: Leader, headings: "commander, general, anführer"},
	{field: Casters, headings: "spellcasters, caster levels"},
	{field: ArmyNotes},
	// The label of a Remark only ends the value before it.
	{field: Remark, anywhere: "movement, move, mv, morale, ml, alignment, al, magic resistance, mr, treasure type, treasure, tt, aac, " +
		"bhb, ab, attack bonus, frequency, % in lair, lair probability, lair chance, climate/terrain, organisation, organization, " +
		"activity cycle, diet, psionic ability, senses, loot"},
	{field: Remark, prose: true, anywhere: "special attacks, special attack, special defences, special defence, special defenses, " +
		"special defense, special, spells, spell, sa, sd, sq, missile attacks, ranged attacks"},
}

// Label is the name of a field, as some text spells it.
type Label struct {
	Field Field
	Text  string
	// Prose is set if its value is words.
	Prose bool
}

var fieldsByHeading, labelsByInitial = indexLabels()

func indexLabels() (map[string]Field, map[byte][]Label) {
	byHeading := map[string]Field{}
	byInitial := map[byte][]Label{}
	for _, row := range labels {
		for spelling := range strings.SplitSeq(row.anywhere, ", ") {
			if spelling != "" {
				byInitial[spelling[0]] = append(byInitial[spelling[0]], Label{row.field, spelling, row.prose})
			}
		}
		for heading := range strings.SplitSeq(string(row.field)+", "+row.anywhere+", "+row.headings, ", ") {
			if heading != "" && row.field != Remark && !figure.IsBlank(heading) {
				byHeading[lettersAndDigits(heading)] = row.field
			}
		}
	}
	return byHeading, byInitial
}

// LabelAt finds the longest label with which a text starts, even if that is only the start of a word.
func LabelAt(text string) (longest Label, found bool) {
	if text == "" {
		return longest, false
	}
	for _, label := range labelsByInitial[small(text[0])] {
		if n := spelledLength(text, label.Text); n > len(longest.Text) {
			longest = label
			longest.Text = text[:n]
		}
	}
	return longest, longest.Text != ""
}

func small(b byte) byte {
	if 'A' <= b && b <= 'Z' {
		return b + 'a' - 'A'
	}
	return b
}

// spelledLength is how many bytes at the start of a text spell a label, or 0 if they do not.
func spelledLength(text, spelling string) (n int) {
	for i, want := range []byte(spelling) {
		besideSlash := want == '/' || i > 0 && spelling[i-1] == '/'
		if besideSlash && strings.HasPrefix(text[n:], " ") {
			n++
		}
		switch {
		case n < len(text) && small(text[n]) == want:
			n++
		case want != ' ' && want != '.':
			return 0
		}
	}
	return n
}

// lettersAndDigits keeps only a heading's letters, digits and per cent sign, in lower case.
func lettersAndDigits(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '%' {
			return r
		}
		return -1
	}, entity.Fold(heading))
}

// FieldOf recognises a heading, with or without a gloss in brackets: "Hit points", "HP (max)", "Gold (gp)".
func FieldOf(heading string) (Field, bool) {
	const longestHeading = 60
	if len(heading) > longestHeading {
		return Remark, false
	}
	if field, known := fieldsByHeading[lettersAndDigits(heading)]; known {
		return field, true
	}
	bare, gloss, _ := strings.Cut(strings.ReplaceAll(heading, "[", "("), "(")
	field, known := fieldsByHeading[lettersAndDigits(bare)]
	if field == AC && strings.Contains(strings.ToLower(gloss), "asc") {
		return Remark, false
	}
	return field, known
}
