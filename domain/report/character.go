package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
)

// Character writes a character's sheet. The players' copy leaves out the GM's notes.
func Character(p *school.Pupil, fighter melee.Combatant, duelist duel.Duelist, c Copy) Document {
	sheet, r := p.Sheet, p.Rules
	subtitle := []string{sheet.Calling(r.Characters), sheet.Arms.AlsoClass, sheet.Kind.Label(), p.Calendar.Format(p.Today)}
	if sheet.Status != roster.Active {
		subtitle = append(subtitle, sheet.Status.Label())
	}
	doc := Document{Title: sheet.Name, Subtitle: strings.Join(slices.DeleteFunc(subtitle, func(s string) bool { return s == "" }), " · "), Blocks: []Block{
		abilities(sheet, &fighter), vitals(sheet, &fighter, r),
		Pair{[]Block{defences(sheet, &fighter, r)}, []Block{saves(sheet, r.Characters)}},
		attacks("Attacks in an OSRIC melee", append(fighter.Lines(r.OSRIC), fighter.SpareLines(r.OSRIC)...)), matrix(&fighter, r.OSRIC),
	}}
	if duelist.Main.Weapon.Name != "" || slices.ContainsFunc(r.Duel.MartialArts, func(a rules.MartialArt) bool { return duelist.Skilled(a.Skill) }) {
		doc.Blocks = append(doc.Blocks, attacks(fmt.Sprintf("Attacks in a duel, at THAC0 %d", duelist.THAC0.Total()), duelist.Lines(r.Duel)))
	}
	if feats := fighter.Feats(r.OSRIC); feats != nil {
		table := Table{Caption: "Kung-fu", Columns: []Column{{Title: "Technique"}, {Title: "At this level"}}}
		for _, feat := range feats {
			table.Rows = append(table.Rows, Row{Cells: []string{feat.Name, strings.TrimSpace(explain.Sentence(feat.Figure) + " " + feat.Bar)}})
		}
		doc.Blocks = append(doc.Blocks, table)
	}
	doc.Blocks = append(doc.Blocks, Pair{[]Block{proficiencies(p, &duelist)}, []Block{fortune(sheet, r.Characters)}})
	if sheet.Notes != "" && !c.Players {
		doc.Blocks = append(doc.Blocks, Heading{"GM's notes"}, Paragraph{Text: sheet.Notes})
	}
	return doc
}

func abilities(c *roster.Character, f *melee.Combatant) Scores {
	var strength, dexterity string
	if f.StrengthToHit != 0 || f.StrengthDamage != 0 {
		strength = fmt.Sprintf("hit %+d, damage %+d", f.StrengthToHit, f.StrengthDamage)
	}
	if f.DexAC != 0 || f.Reaction != 0 {
		dexterity = fmt.Sprintf("AC %+d, missiles %+d", f.DexAC, f.Reaction)
	}
	return Scores{
		{"Strength", c.Strength(), strength}, {"Dexterity", strconv.Itoa(c.Dex), dexterity}, {"Constitution", strconv.Itoa(c.Con), ""},
		{"Intelligence", strconv.Itoa(c.Int), ""}, {"Wisdom", strconv.Itoa(c.Wis), ""}, {"Charisma", strconv.Itoa(c.Cha), ""},
	}
}

func vitals(c *roster.Character, f *melee.Combatant, r *rules.Set) Scores {
	wrestling, _ := f.WrestlingDice(r.OSRIC)
	scores := Scores{{"Hit points", fmt.Sprintf("%d / %d", f.HP, f.MaxHP), ""}}
	if f.MaxDP > 0 {
		scores = append(scores, Score{"Defence pool", fmt.Sprintf("%d / %d", f.DP, f.MaxDP), ""})
	}
	return append(scores, Scores{
		{"Armour class", strconv.Itoa(c.AC(r.Characters).Total()), ""}, {"THAC0", strconv.Itoa(f.THAC0.Total()), ""},
		{"Unarmed", f.Unarmed.String(), ""}, {"Wrestling", wrestling.String(), ""},
	}...)
}

func defences(c *roster.Character, f *melee.Combatant, r *rules.Set) Panel {
	items := []string{
		"AC: " + c.AC(r.Characters).String() + ".", "THAC0: " + f.THAC0.String() + ".",
		fmt.Sprintf("A called shot numbs with over %d damage.", f.Numbed()),
	}
	if ac := (&melee.Melee{Rules: r.OSRIC}).AC(f); ac.Total() != c.AC(r.Characters).Total() {
		items = append(items, "AC in a melee: "+ac.String()+".")
	}
	if f.Subdual > 0 {
		items = append(items, fmt.Sprintf("Subdual damage: %d.", f.Subdual))
	}
	if horse, err := r.OSRIC.Mount(c.Arms.Mount); c.Arms.Mount != "" && err == nil {
		items = append(items, fmt.Sprintf("%s: %+d to hit in a charge.", horse.Name, horse.Charge))
	}
	for _, wound := range f.Conditions {
		items = append(items, wound.Describe(r.OSRIC.Melee, 0)+".")
	}
	return Panel{"In a fight", append(items, melee.Warnings(c, r)...)}
}

// matrix is the character's row of the to-hit matrix.
func matrix(f *melee.Combatant, r *rules.OSRIC) Table {
	table := Table{Columns: []Column{{Title: "Against AC"}}, Rows: []Row{{Cells: []string{"Roll needed"}}}}
	for ac := 10; ac >= -5; ac-- {
		roll := d20.NewAction(r.Melee, 0, nil).Aim(&f.Fighter, "", d20.Hand{}, nil, explain.Of("", ac))
		table.Columns, table.Rows[0].Cells = append(table.Columns, Column{strconv.Itoa(ac), true}), append(table.Rows[0].Cells, strconv.Itoa(roll.Goal()))
	}
	return table
}

func saves(c *roster.Character, r *rules.Characters) Table {
	table := Table{Columns: []Column{{Title: "Saving throw"}, {"Needs", true}}}
	for kind, name := range r.SaveNames {
		table.Rows = append(table.Rows, Row{Cells: []string{name, strconv.Itoa(c.Save(r, kind).Total())}})
	}
	return table
}

func attacks(caption string, lines []d20.Line) Table {
	table := Table{Caption: caption, Columns: []Column{{Title: "Weapon"}, {"To hit", true}, {"Damage", true}, {"Large", true}, {"A round", true}, {Title: "Working"}}}
	for _, l := range lines {
		var working []string
		if len(l.ToHit) > 0 {
			working = append(working, "To hit: "+l.ToHit.String()+".")
		}
		if len(l.Damage) > 0 {
			working = append(working, "Damage: "+l.Damage.String()+".")
		}
		if l.Range > 0 {
			working = append(working, fmt.Sprintf("Range: %d feet a step.", l.Range))
		}
		table.Rows = append(table.Rows, Row{Cells: []string{
			explain.Capital(l.Weapon), explain.Signed(l.ToHit.Total()), l.Harm(), d20.Plus(l.Large, l.Damage), l.PerRound, cmp.Or(strings.Join(working, "\n"), "No modifiers."),
		}})
	}
	return table
}

func proficiencies(p *school.Pupil, f *duel.Duelist) Panel {
	arms := p.Sheet.Arms
	var items []string
	add := func(title string, things []string) {
		if len(things) > 0 {
			items = append(items, title+": "+strings.Join(things, ", ")+".")
		}
	}
	add("Weapons", arms.Proficient)
	if arms.Specialised > 0 {
		add([]string{"Specialised", "Double-specialised"}[arms.Specialised-1], []string{arms.Specialty})
	}
	add("Skills", arms.Skills)
	add("Styles", f.Styles)
	var passes []string
	for _, pass := range f.Passes {
		passes = append(passes, pass.Name)
	}
	add("Secret passes", passes)
	return Panel{"Training", append(items, fmt.Sprintf("Free slots: %d.", p.FreeSlots().Total()))}
}

func fortune(c *roster.Character, r *rules.Characters) Panel {
	xp := explain.Number(c.XP) + " XP"
	if need, possible := c.NextLevelXP(r); possible {
		xp += fmt.Sprintf("; level %d at %s", c.Level+1, explain.Number(need))
	}
	items := []string{xp + ".", explain.Number(c.Gold) + " gp."}
	if len(c.Gear) > 0 {
		items = append(items, explain.Sentence("gear: "+strings.Join(c.Gear, "; ")))
	}
	return Panel{"Fortune", items}
}
