package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

func (f *Melee) fighter(id entity.ID, stage bool) (*Combatant, error) {
	if err := f.stepIn(stage); err != nil {
		return nil, err
	}
	if c := f.Fighter(id); c != nil {
		return c, nil
	}
	return nil, fmt.Errorf("that character is not in %s", f.Name)
}

// Habits are how a fighter is run, which the GM can change at any time.
type Habits struct {
	// Auto has Muster choose their actions. Hoards keeps their shield back for a blow that would fell them.
	Auto, Hoards bool
	// Mount is what they ride.
	Mount string
}

// Habits are the fighter's.
func (c *Combatant) Habits() Habits { return Habits{c.Auto, c.Hoards, c.Mount} }

// SetHabits changes how a fighter is run.
func (f *Melee) SetHabits(id entity.ID, h Habits) error {
	c, err := f.fighter(id, f.Fighting())
	if err != nil {
		return err
	}
	if h.Mount != c.Mount {
		text := c.Name + " dismounts."
		if h.Mount != "" {
			horse, err := f.Rules.Mount(h.Mount)
			if err != nil {
				return err
			}
			h.Mount, text = horse.ID, fmt.Sprintf("%s mounts a %s.", c.Name, explain.Lower(horse.Name))
		}
		f.log(combat.LogEntry{Text: text})
	}
	c.Auto, c.Hoards, c.Mount = h.Auto, h.Hoards, h.Mount
	return nil
}

// Quit has a fighter yield or flee.
func (f *Melee) Quit(id entity.ID, fate d20.Fate) error {
	c, err := f.fighter(id, f.Fighting())
	if err := entity.FirstError(err, entity.CheckOneOf("a way out", fate, d20.Yielded, d20.Fled)); err != nil {
		return err
	}
	switch {
	case c.Fate != "":
		return fmt.Errorf("%s is already out of the fight", c.Name)
	case fate == d20.Fled && len(c.Holders) > 0:
		return fmt.Errorf("%s is held, and cannot flee", c.Name)
	}
	c.Fate = fate
	f.log(combat.LogEntry{Text: fmt.Sprintf("%s has %s.", c.Name, fate)})
	f.loosen()
	f.judge()
	return nil
}

func (f *Melee) overrule(text string, lines []string, why string) error {
	f.log(combat.LogEntry{Text: text, Lines: lines, Note: why, Overruled: true})
	f.loosen()
	f.judge()
	return entity.CheckText("a note", why)
}

// Part ends the melee with no winner.
func (f *Melee) Part(why string) error {
	if err := f.stepIn(f.Fighting()); err != nil {
		return err
	}
	f.State.Outcome = Draw
	return f.overrule("The GM ends the fight.", nil, why)
}

// Overrule sets a fighter's figures. One who rises takes a decided melee up again.
func (f *Melee) Overrule(id entity.ID, r d20.Ruling, why string) error {
	c, err := f.fighter(id, f.Running())
	if err != nil {
		return err
	}
	b := d20.NewAction(f.Rules.Melee, f.State.Round, ask.Resume(nil, ask.Source{}))
	if err := b.Overrule(&c.Fighter, r); err != nil {
		return err
	}
	if !c.Under(levitating) {
		c.Height = 0
	}
	if r.Rise && f.Stage == Over {
		// The round in which the melee was decided has yet to come to its end.
		f.Stage, f.State.Outcome, f.State.Winner, f.State.Ordered = acting, Ongoing, 0, false
	}
	c.Aided = c.Aided && c.Doomed()
	f.reconsider(c)
	return f.overrule("The GM overrules the figures of "+c.Name+".", b.Lines, why)
}

// Spare says whether someone left dying at the end is saved.
func (f *Melee) Spare(id entity.ID, saved bool) error {
	c, err := f.fighter(id, f.Stage == Over)
	if err != nil {
		return err
	}
	if !c.Doomed() {
		return fmt.Errorf("%s is not dying", c.Name)
	}
	c.Aided = saved
	return nil
}

// Close lets the unaided die and marks the results as applied, which can happen only once.
func (f *Melee) Close() error {
	if f.Fighting() {
		return fmt.Errorf("%s is still being fought", f.Name)
	}
	if err := f.expect(f.Stage == Over); err != nil {
		return err
	}
	var lines []string
	for _, c := range f.where((*Combatant).Doomed) {
		if c.Countdown = nil; !c.Aided {
			c.Fate, lines = d20.Dead, append(lines, "No help comes for "+c.Name+", who dies.")
		}
	}
	f.Stage = Applied
	f.log(combat.LogEntry{Text: "The results are applied.", Lines: lines})
	return nil
}

// Results are how the melee came out.
func (f *Melee) Results() d20.Results {
	results := d20.Results{Verdict: f.Verdict(), Drawn: f.State.Outcome == Draw}
	for i := range f.State.Fighters {
		c := &f.State.Fighters[i]
		results.Fighters = append(results.Fighters, d20.Result{
			Fighter: &c.Fighter,
			Won:     c.Side == f.State.Winner,
			Foes:    f.SideName(1 - c.Side),
			Toll:    f.Toll(c),
			Apply:   func(sheet *roster.Character) { f.ApplyResults(c, sheet) },
		})
	}
	return results
}

// ApplyResults writes what the melee did to a fighter on their sheet.
func (f *Melee) ApplyResults(c *Combatant, sheet *roster.Character) {
	c.ApplyResults(f.Rules.Melee, sheet)
	arms := &sheet.Arms
	if arms.Withstood = c.Withstood; slices.Contains(c.Wrecked, arms.Weapon) {
		arms.LoseWeapon()
	}
	if slices.Contains(c.Wrecked, arms.OffHand) {
		arms.OffHand = ""
	}
	if c.Sacrificed == 0 || !sheet.Shield {
		return
	}
	if sheet.TypedAC != nil && c.TypedAC {
		sheet.TypedAC = new(min(c.Armour.Value, 20))
	}
	sheet.Shield, arms.ShieldPlus, arms.Buckler = c.Shield != "", c.ShieldPlus, c.Buckler
}

// Toll lists what the melee has cost a fighter.
func (f *Melee) Toll(c *Combatant) []string {
	lines := c.Toll(f.Rules.Melee)
	alive := c.Fate != d20.Dead && (c.Aided || !c.Doomed())
	if !alive && c.Taken() <= 0 {
		// Whoever dies without a wound is not called unhurt.
		lines = lines[1:]
	}
	for _, weapon := range c.Wrecked {
		lines = append(lines, "The "+weapon+" is broken.")
	}
	lines = append(lines,
		when(alive && c.Subdual > 0, "Subdual damage: %d, which comes back at 1 an hour.", c.Subdual),
		when(c.Sacrificed > 0, "%s", cmp.Or(when(c.Shield == "", "The shield is destroyed."), when(c.Buckler, "Only the shield's boss is left."),
			when(c.ShieldPlus == 0, "The shield has lost its magic."), fmt.Sprintf("The shield is down to +%d.", c.ShieldPlus))),
		when(alive && c.bleeding(), "Once healed, lies in a coma for %s turns and must rest a week.", f.Rules.ComaTurns),
		when(alive && c.Under(comatose), "Lies in a coma, and must then rest a week."),
		when(alive && c.Lasting() <= f.Rules.ScarAt, "Scarred."),
		when(c.Doomed() && !c.Aided, "Dies unless saved."), when(c.Fate == d20.Dead, "Dead."),
	)
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}
