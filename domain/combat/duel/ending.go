package duel

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// Quit has a duelist yield or flee of their own accord.
func (d *Duel) Quit(who entity.ID, fate d20.Fate) error {
	s, err := d.SideOf(who)
	if err := entity.FirstError(err, d.expect(d.Fighting()), entity.CheckOneOf("a way out", fate, d20.Yielded, d20.Fled)); err != nil {
		return err
	}
	if fate == d20.Fled && d.Setup.Cornered {
		return errors.New("there is no room to flee")
	}
	if f := d.Fighter(s); f.Fate != "" {
		return fmt.Errorf("%s is already out of the fight", f.Name)
	}
	d.Fighter(s).Fate, d.State.Queue = fate, nil
	d.judge()
	return nil
}

// Part ends the duel with no winner, as when a third party steps in: the dueling rules are for two alone.
func (d *Duel) Part(why string) error {
	if err := d.expect(d.Fighting()); err != nil {
		return err
	}
	d.State.Outcome, d.State.Queue = Draw, nil
	err := d.overrule("The GM parts the duelists.", nil, why)
	d.judge()
	return err
}

func (d *Duel) overrule(text string, lines []string, why string) error {
	d.log(combat.LogEntry{Text: text, Lines: lines, Note: why, Overruled: true})
	return entity.CheckText("a note", why)
}

// GiveAdvantage is the GM's word on who holds the advantage.
func (d *Duel) GiveAdvantage(s Side, why string) error {
	if err := d.expect(d.Fighting()); err != nil {
		return err
	}
	d.State.Advantage = &Advantage{s, "the GM's ruling"}
	return d.overrule("The GM gives "+d.Fighter(s).Name+" the advantage.", nil, why)
}

// Overrule sets a duelist's figures. One who rises takes a decided duel up again.
func (d *Duel) Overrule(who entity.ID, r d20.Ruling, why string) error {
	s, err := d.SideOf(who)
	if err := entity.FirstError(err, d.expect(d.Running())); err != nil {
		return err
	}
	f, b := d.Fighter(s), d20.NewAction(d.Rules.Melee, d.State.Round, ask.Resume(nil, ask.Source{}))
	resumes := r.Rise && d.Stage == Over
	if resumes {
		// The round in which the duel was decided never came to its end.
		b.Tick(&d.Fighter(0).Fighter)
		b.Tick(&d.Fighter(1).Fighter)
	}
	if err := b.Overrule(&f.Fighter, r); err != nil {
		return err
	}
	if r.Rise {
		f.Bested, f.Excused = false, f.StartHP-f.HP
	}
	err = d.overrule("The GM overrules the figures of "+f.Name+".", b.Lines, why)
	if resumes {
		d.Stage, d.State.Outcome, d.State.Winner = opening, Ongoing, 0
	}
	d.judge()
	return err
}

// Cure gives a duelist hit points back in mid-duel, as by a spell or a potion.
func (d *Duel) Cure(s Side, hp int) error {
	if err := entity.FirstError(d.expect(d.Stage == Plotting), entity.CheckRange("the hit points healed", hp, 1, roster.MaxHP)); err != nil {
		return err
	}
	f, b := d.Fighter(s), d20.NewAction(d.Rules.Melee, d.State.Round, ask.Resume(nil, ask.Source{}))
	if f.HP == f.MaxHP {
		return fmt.Errorf("%s has lost no hit points", f.Name)
	}
	healed := b.Heal(&f.Fighter, explain.Of("", hp))
	d.log(combat.LogEntry{Text: fmt.Sprintf("%s is healed of %d.", f.Name, healed), Lines: b.Lines})
	return nil
}

// Doomed lists the sides that will die unless healed.
func (d *Duel) Doomed() []Side {
	sides := Sides()
	return slices.DeleteFunc(sides[:], func(s Side) bool { return d.Fighter(s).Countdown == nil })
}

func (d *Duel) doomed(s Side) (*Duelist, error) {
	if err := d.expect(d.Stage == Over); err != nil {
		return nil, err
	}
	if f := d.Fighter(s); f.Countdown != nil {
		return f, nil
	}
	return nil, fmt.Errorf("%s is not dying", d.Fighter(s).Name)
}

// Wait lets so many of a dying duelist's rounds or hours go by.
func (d *Duel) Wait(s Side, passed int) error {
	f, err := d.doomed(s)
	if err != nil {
		return err
	}
	if passed < 1 {
		return fmt.Errorf("at least one %s must go by", f.Countdown.Unit)
	}
	f.Countdown = &d20.Countdown{Left: f.Countdown.Left - passed, Unit: f.Countdown.Unit}
	if f.Countdown.Left > 0 {
		d.log(combat.LogEntry{Text: fmt.Sprintf("%s has %s to live.", f.Name, f.Countdown)})
		return nil
	}
	f.Fate, f.Countdown = d20.Dead, nil
	d.log(combat.LogEntry{Text: "No help comes in time, and " + f.Name + " dies."})
	return nil
}

// Heal saves a dying duelist.
func (d *Duel) Heal(s Side) error {
	f, err := d.doomed(s)
	if err != nil {
		return err
	}
	f.Countdown, f.HP = nil, max(f.HP, 1)
	if f.Fate == d20.Dying {
		f.Fate = d20.Senseless
	}
	d.log(combat.LogEntry{Text: f.Name + " is healed in time, and lives."})
	return nil
}

// Close marks the results as applied, which can happen only once.
func (d *Duel) Close() error {
	if d.Fighting() {
		return fmt.Errorf("%s is still being fought", d.Name)
	}
	if err := d.expect(d.Stage == Over); err != nil {
		return err
	}
	if doomed := d.Doomed(); len(doomed) > 0 {
		return fmt.Errorf("%s is dying: say first whether help comes in time", d.Fighter(doomed[0]).Name)
	}
	d.Stage = Applied
	d.log(combat.LogEntry{Text: "The results are applied to the roster."})
	return nil
}

// Results are how the duel came out.
func (d *Duel) Results() d20.Results {
	results := d20.Results{Verdict: d.Verdict(), Drawn: d.State.Outcome == Draw}
	for _, s := range Sides() {
		results.Fighters = append(results.Fighters, d20.Result{
			Fighter: &d.Fighter(s).Fighter,
			Won:     s == d.State.Winner,
			Foes:    d.Fighter(s.Foe()).Name,
			Toll:    d.Toll(s),
			Apply:   func(sheet *roster.Character) { d.ApplyResults(s, sheet) },
		})
	}
	return results
}

// ApplyResults writes what the duel did to a side on the character's sheet.
func (d *Duel) ApplyResults(s Side, c *roster.Character) {
	f := d.Fighter(s)
	f.ApplyResults(d.Rules.Melee, c)
	if f.Wrecked != "" && c.Arms.Weapon == f.Wrecked {
		c.Arms.LoseWeapon()
	}
}

// Toll lists what the duel has cost a side.
func (d *Duel) Toll(s Side) []string {
	f := d.Fighter(s)
	lines := f.Toll(d.Rules.Melee)
	if f.Wrecked != "" {
		lines = append(lines, "The "+f.Wrecked+" is broken.")
	}
	if f.Cloak.Rents > 0 || d.Setup.Sides[s].Cloak && !f.Cloak.Whole {
		lines = append(lines, "The cloak is spoiled or lost.")
	}
	if f.Countdown != nil {
		lines = append(lines, fmt.Sprintf("Dies in %s unless healed.", f.Countdown))
	}
	if f.Fate == d20.Dead {
		lines = append(lines, "Dead.")
	}
	return lines
}
