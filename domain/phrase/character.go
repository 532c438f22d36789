package phrase

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Character is what one line, such as "Mira, thief 5, 21 hp, leather, rapier, DEX 17", says of someone.
type Character struct {
	// Text is the line. If Err is set, it could not be read.
	Text  string
	Err   error
	Sheet roster.Character
	// Unknown are the words that were not understood. They are kept in the sheet's notes.
	Unknown []string
	// HasSagaSheet asks for a saga sheet, which is blank unless Stock names one to start from.
	HasSagaSheet bool
	Stock        string
	doubts       doubts
}

// Characters are what some typed lines say, a character a line.
type Characters struct {
	All   []*Character
	rules *rules.Set
	games combat.Games
}

// ReadCharacters reads one line or several, by the words of the games that are played. taken are the names already in use.
func ReadCharacters(r *rules.Set, games combat.Games, taken []string, text string) Characters {
	read := Characters{rules: r, games: games}
	lines, err := tidyLines(text)
	if err != nil {
		read.All = []*Character{{Err: err}}
		return read
	}
	used := map[string]bool{}
	for _, name := range taken {
		used[entity.Fold(name)] = true
	}
	words := newSheetWords(r, games)
	for _, line := range lines {
		c := &Character{Text: line}
		c.Err = words.read(c)
		name := entity.Fold(c.Sheet.Name)
		if c.Err == nil && used[name] {
			c.Err = entity.Refuse(entity.ErrNameTaken, "another character is already called %s", c.Sheet.Name)
		}
		used[name] = true
		read.All = append(read.All, c)
	}
	return read
}

// read fills in a character from its line.
func (w *sheetWords) read(c *Character) error {
	if err := checkLength(c.Text); err != nil {
		return err
	}
	name, pieces := takeName(c.Text, w.cut(c.Text))
	if name == "" {
		return errNameless()
	}
	doubtKitBesideUnknown(pieces)
	d := newDraft(c, name, w)
	for _, p := range pieces {
		if err := d.hear(p); err != nil {
			return err
		}
	}
	c.Unknown = unknownRuns(c.Text, pieces)
	return entity.FirstError(w.checkSlips(pieces), d.finish())
}

func errNameless() error {
	return entity.Refuse(entity.ErrNoName, `give a name, as in "Mira, thief 5". One that is also a class or some kit goes in quotes`)
}

// checkSlips refuses a word that looks like a slip for a known one, since the sheet would be wrong without it.
func (w *sheetWords) checkSlips(pieces []piece) error {
	for _, p := range pieces {
		if p.role != notKnown || p.isDoubted {
			continue
		}
		if names := w.kit.slipFor(p.text); len(names) > 0 {
			const advice = "%q is not known: did you mean %s? If it is a note, put it in quotes"
			return entity.Refuse(entity.ErrUnknownName, advice, p.text, explain.List(names[:min(len(names), 3)], "or"))
		}
	}
	return nil
}

// Check returns the first refusal. A reading of nobody is refused.
func (r Characters) Check() error {
	if len(r.All) == 0 {
		return errNameless()
	}
	for _, c := range r.All {
		if c.Err != nil && len(r.All) > 1 {
			return fmt.Errorf("%q: %w", c.Text, c.Err)
		}
		if c.Err != nil {
			return c.Err
		}
	}
	return nil
}

// Remarks tell of the words that were not understood, a sentence for each character who has any, and of doubtful figures.
func (r Characters) Remarks() []string {
	var remarks []string
	for _, c := range r.All {
		if len(c.Unknown) > 0 {
			remarks = append(remarks, fmt.Sprintf("Not understood, and kept in the notes of %s: %s.", c.Sheet.Name, quote(c.Unknown)))
		}
		for _, doubt := range c.doubts {
			remarks = append(remarks, c.Sheet.Name+", "+doubt)
		}
	}
	return remarks
}

// Rows tells what each sheet would be.
func (r Characters) Rows() []Row {
	rows := make([]Row, len(r.All))
	for i, c := range r.All {
		if c.Err != nil {
			rows[i] = Row{Who: c.Text, Err: c.Err}
			continue
		}
		who := []string{c.Sheet.Name, c.Sheet.Kind.Label()}
		if c.Sheet.Hidden {
			who = append(who, "hidden")
		}
		rows[i] = Row{Who: strings.Join(who, ", "), Figures: strings.Join(r.figures(c), "; "), Remark: r.remark(c)}
	}
	return rows
}

func (r Characters) hasMainSheet(c *Character) bool {
	sagaOnly := c.HasSagaSheet && c.Sheet.IsBlank()
	return r.games.PlaysD20() && !sagaOnly
}

func (r Characters) figures(c *Character) (figures []string) {
	sheet := &c.Sheet
	if r.hasMainSheet(c) {
		figures = append(figures, sheet.ClassAndLevel(r.rules.Characters), r.vitals(sheet), scoresText(sheet))
	}
	if sheet.Is(rules.Elf) {
		figures = append(figures, "an elf")
	}
	if c.Stock != "" {
		figures = append(figures, "the saga's "+explain.Lower(c.Stock))
	} else if c.HasSagaSheet {
		figures = append(figures, "a blank saga sheet")
	}
	figures = append(figures, r.kitText(sheet), strings.Join(sheet.Arms.Skills, ", "))
	if !sheet.Untyped.XP {
		figures = append(figures, explain.Number(sheet.XP)+" XP")
	}
	if sheet.Gold != 0 {
		figures = append(figures, explain.Number(sheet.Gold)+" gp")
	}
	return slices.DeleteFunc(figures, func(text string) bool { return text == "" })
}

func (r Characters) vitals(c *roster.Character) string {
	text := fmt.Sprintf("%d hp", c.MaxHP)
	if c.HP != c.MaxHP {
		text = fmt.Sprintf("%d of %s", c.HP, text)
	}
	if c.Untyped.HP {
		text += " (the average)"
	}
	if c.MaxDP > 0 {
		text += fmt.Sprintf(", %d DP", c.MaxDP)
	}
	thac0 := c.THAC0In(r.games.Prefer(combat.OSRIC, combat.SouthSeas), r.rules)
	return fmt.Sprintf("%s, AC %d, THAC0 %d", text, c.AC(r.rules.Characters).Total(), thac0.Total())
}

// scoresText lists the scores that are not those of a new sheet.
func scoresText(c *roster.Character) string {
	fresh := roster.New("", c.Kind)
	var scores []string
	for _, ability := range roster.AbilityNames() {
		score := *scoreOf(&c.Abilities, ability)
		switch {
		case score == *scoreOf(&fresh.Abilities, ability):
		case ability == "STR":
			scores = append(scores, "STR "+c.Strength())
		default:
			scores = append(scores, fmt.Sprintf("%s %d", ability, score))
		}
	}
	return strings.Join(scores, ", ")
}

func (r Characters) kitText(c *roster.Character) string {
	var kit []string
	for _, item := range c.Items(r.rules) {
		name := item.Name()
		if item.Kind == roster.WeaponItem && item.Place != roster.InPack {
			name += " " + string(item.Place)
		}
		kit = append(kit, name)
	}
	for _, blow := range c.Arms.Natural {
		kit = append(kit, blow.String()+" damage")
	}
	if c.Arms.Specialised > 0 {
		kit = append(kit, specialisations[c.Arms.Specialised]+" in the "+c.Arms.Specialty)
	}
	if horse, err := r.rules.OSRIC.Mount(c.Arms.Mount); c.Arms.Mount != "" && err == nil {
		kit = append(kit, explain.Lower(horse.Name))
	}
	return strings.Join(kit, ", ")
}

func (r Characters) remark(c *Character) string {
	remarks := slices.Clone(c.doubts)
	if len(c.Unknown) > 0 {
		remarks = append(remarks, "Not understood, and kept in the notes: "+quote(c.Unknown)+`. Things to own can follow "gear:".`)
	}
	if short := -c.Sheet.Slots(r.rules.Characters).Total(); short > 0 && c.Sheet.Kind != roster.Monster {
		remarks = append(remarks, "That takes "+explain.Count(short, "slot", "slots")+" more than class and level give.")
	}
	return strings.Join(remarks, " ")
}
