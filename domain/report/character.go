package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
)

// Character writes a character's sheet. The players' copy leaves out the GM's notes and, unless the
// character is a PC, their purse and any pass that no PC knows.
func Character(p *school.Pupil, fighter melee.Combatant, duelist duel.Duelist, c Copy) (Document, error) {
	sheet, r := p.Sheet, p.Rules
	if err := c.checkNotHidden(sheet.ID, sheet.Name); err != nil {
		return Document{}, err
	}
	about := []string{sheet.ClassAndLevel(r.Characters), sheet.Kind.Label(), p.Calendar.Format(p.Today)}
	if sheet.Status != roster.Active {
		about = append(about, sheet.Status.Label())
	}
	doc := Document{Title: sheet.Name, Subtitle: subtitle(nonEmpty(about)...)}
	game := p.Games.Prefer(combat.OSRIC, combat.SouthSeas)
	doc.add(abilities(sheet, &fighter), vitals(sheet, &fighter, game, r))
	doc.add(sideBySide(defences(p, &fighter, game), saves(p, game)))
	if game == combat.OSRIC {
		lines := append(fighter.AttackLines(r.OSRICFight()), fighter.SpareAttackLines(r.OSRICFight())...)
		doc.add(attacks("Attacks in an OSRIC melee", lines), toHitRow(&fighter, r.OSRIC))
	}
	knowsMartialArt := slices.ContainsFunc(r.Duel.MartialArts, func(a rules.MartialArt) bool { return duelist.HasSkill(a.Skill) })
	if p.Games.Plays(combat.SouthSeas) && (duelist.Main.Weapon.Name != "" || knowsMartialArt || game == combat.SouthSeas) {
		doc.add(attacks(fmt.Sprintf("Attacks in a duel, at THAC0 %d", duelist.THAC0.Total()), duelist.AttackLines(r.SouthSeasFight())))
	}
	if feats := fighter.MasteredTechniques(r.OSRICFight()); feats != nil {
		table := Table{Caption: "Kung-fu", Columns: words("Technique", "At this level")}
		for _, feat := range feats {
			table.addRow(feat.Name, strings.TrimSpace(explain.Sentence(feat.Figure)+" "+feat.Bar))
		}
		doc.add(table)
	}
	doc.addSpells(&fighter, r)
	doc.add(sideBySide(proficiencies(p, &duelist, c), fortune(sheet, r, c)))
	doc.addNotes(sheet.Notes, c)
	return c.document(doc), nil
}

// addSpells lists a caster's spells by their slots.
func (d *Document) addSpells(f *melee.Combatant, r *rules.Set) {
	table := Table{Caption: "Spells", Columns: words("Slots", "Left", "Spells")}
	spells := f.Spells(r.OSRICFight())
	for _, casting := range f.Craft.Castings {
		for i, full := range casting.Slots {
			slot := roster.Slot{List: casting.List, Level: i + 1}
			var names []string
			for _, spell := range spells {
				if spell.Slot == slot {
					names = append(names, spell.Title())
				}
			}
			level := fmt.Sprintf("%s, level %d", explain.Capital(slot.List), slot.Level)
			table.addRow(level, fmt.Sprintf("%d of %d", f.Craft.Left(slot), full), strings.Join(names, ", "))
		}
	}
	for _, spell := range spells {
		if spell.Slot.Power != "" {
			table.addRow("Once a day", fmt.Sprintf("%d of 1", spell.Left), spell.Title())
		}
	}
	if len(spells) > 0 {
		d.add(table)
	}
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
		{"Strength", c.Strength(), strength}, {"Dexterity", strconv.Itoa(c.Dex), dexterity},
		{"Constitution", strconv.Itoa(c.Con), ""}, {"Intelligence", strconv.Itoa(c.Int), ""},
		{"Wisdom", strconv.Itoa(c.Wis), ""}, {"Charisma", strconv.Itoa(c.Cha), ""},
	}
}

func vitals(c *roster.Character, f *melee.Combatant, game combat.Game, r *rules.Set) Scores {
	wrestling, _ := f.WrestlingDice(r.OSRICFight())
	scores := Scores{{"Hit points", fmt.Sprintf("%d / %d", f.HP, f.MaxHP), ""}}
	if f.MaxDP > 0 {
		scores = append(scores, Score{"Defence pool", fmt.Sprintf("%d / %d", f.DP, f.MaxDP), ""})
	}
	return append(scores, Scores{
		{"Armour class", strconv.Itoa(c.WoundedAC(r).Total()), ""}, {"THAC0", strconv.Itoa(c.THAC0In(game, r).Total()), ""},
		{"Unarmed", f.Unarmed.String(), ""}, {"Wrestling", wrestling.String(), ""},
	}...)
}

func defences(p *school.Pupil, f *melee.Combatant, game combat.Game) Panel {
	c, r := p.Sheet, p.Rules
	items := []string{"AC: " + c.WoundedAC(r).String() + ".", "THAC0: " + c.THAC0In(game, r).String() + "."}
	if p.Games.Plays(combat.SouthSeas) {
		items = append(items, fmt.Sprintf("A called shot numbs with over %d damage.", f.NumbingDamage()))
	}
	if ac := (&melee.Melee{Rules: r.OSRICFight()}).AC(f); ac.Total() != c.WoundedAC(r).Total() {
		items = append(items, "AC in a melee: "+ac.String()+".")
	}
	if f.Subdual > 0 {
		items = append(items, fmt.Sprintf("Subdual damage: %d.", f.Subdual))
	}
	if horse, err := r.OSRIC.Mount(c.Arms.Mount); c.Arms.Mount != "" && err == nil {
		items = append(items, fmt.Sprintf("%s: %+d to hit in a charge.", horse.Name, horse.Charge))
	}
	for _, wound := range f.Conditions {
		items = append(items, wound.Describe(r.OSRIC.D20, 0)+".")
	}
	return Panel{"In a fight", append(items, melee.SheetWarnings(c, r)...)}
}

// toHitRow is the character's row of the to-hit matrix.
func toHitRow(f *melee.Combatant, r *rules.OSRIC) Table {
	table := newTable(words("Against AC"))
	cells := []string{"Roll needed"}
	for ac := 10; ac >= -5; ac-- {
		roll := d20.NewGMAction(r.D20, 0).PrepareAttack(&f.Fighter, "", d20.Hand{}, nil, explain.Of("", ac))
		table.Columns = append(table.Columns, Column{strconv.Itoa(ac), true})
		cells = append(cells, strconv.Itoa(roll.Goal()))
	}
	table.addRow(cells...)
	return table
}

// saves are those of a game. They have a column for each game if the campaign plays both, and the two differ.
func saves(p *school.Pupil, game combat.Game) Table {
	c, r := p.Sheet, p.Rules
	one := newTable(words("Saving throw"), figures("Needs"))
	both := newTable(words("Saving throw"), figures("OSRIC", "South Seas"))
	differ := false
	for kind, name := range r.Characters.SaveNames {
		osric := strconv.Itoa(c.Save(r.Characters, kind).Total())
		southSeas := strconv.Itoa(c.SouthSeasSave(r, kind).Total())
		one.addRow(name, strconv.Itoa(c.SaveIn(game, r, kind).Total()))
		both.addRow(name, osric, southSeas)
		differ = differ || osric != southSeas
	}
	if differ && p.Games.Plays(combat.OSRIC) && p.Games.Plays(combat.SouthSeas) {
		return both
	}
	return one
}

func attacks(caption string, lines []d20.AttackLine) Table {
	table := newTable(words("Weapon"), figures("To hit", "Damage", "Large", "A round"), words("Working"))
	table.Caption = caption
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
		table.addRow(explain.Capital(l.Weapon), explain.Signed(l.ToHit.Total()), l.DamageText(), d20.Plus(l.Large, l.Damage),
			l.PerRound, cmp.Or(strings.Join(working, "\n"), "No modifiers."))
	}
	return table
}

func proficiencies(p *school.Pupil, f *duel.Duelist, reader Copy) Panel {
	arms := p.Sheet.Arms
	var items []string
	add := func(title string, things []string) {
		if len(things) > 0 {
			items = append(items, title+": "+strings.Join(things, ", ")+".")
		}
	}
	add("Weapons", arms.Proficient)
	switch arms.Specialised {
	case 1:
		add("Specialised", []string{arms.Specialty})
	case 2:
		add("Double-specialised", []string{arms.Specialty})
	}
	add("Skills", arms.Skills)
	add("Styles", f.Styles)
	var passes []string
	for _, pass := range f.Passes {
		if reader.mayKnowAffairsOf(p.Sheet) || reader.knownPasses[pass.Name] {
			passes = append(passes, pass.Name)
		}
	}
	add("Secret passes", passes)
	// The free slots would tell how many passes are left out.
	if reader.mayKnowAffairsOf(p.Sheet) {
		items = append(items, fmt.Sprintf("Free slots: %d.", p.FreeSlots().Total()))
	}
	return Panel{"Training", items}
}

func fortune(c *roster.Character, r *rules.Set, reader Copy) Panel {
	var items []string
	for _, class := range c.Classes(r.Characters) {
		switch {
		case c.Kind == roster.Monster:
			items = append(items, explain.Number(c.XP)+" XP.")
		case c.IsMultiClass():
			items = append(items, class.Name+": "+class.Progress()+".")
		default:
			items = append(items, class.Progress()+".")
		}
	}
	if reader.mayKnowAffairsOf(c) {
		items = append(items, explain.Number(c.Gold)+" gp.")
	}
	return Panel{"Fortune", append(items, possessions(c.Items(r))...)}
}

// possessions has a line for what is in use, and one for the rest.
func possessions(items []roster.Item) (lines []string) {
	var inUse, packed []string
	for _, item := range items {
		if item.Place == roster.InPack {
			packed = append(packed, item.Name())
		} else {
			inUse = append(inUse, item.Name())
		}
	}
	if inUse != nil {
		lines = append(lines, explain.Sentence("in use: "+strings.Join(inUse, "; ")))
	}
	if packed != nil {
		lines = append(lines, explain.Sentence("gear: "+strings.Join(withRepeatsCounted(packed), "; ")))
	}
	return lines
}
