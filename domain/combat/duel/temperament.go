package duel

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel/tactics"
	"muster/domain/dice"
	"muster/domain/rules"
)

// temperament is how Muster plots for a side. It is nil for a person's duelist, whom Muster plays with no lean.
func (d *Duel) temperament(s Side) *rules.Temperament {
	id := d.Fighter(s).Temperament
	if id == "" {
		return nil
	}
	for i := range d.Rules.Temperaments {
		if t := &d.Rules.Temperaments[i]; t.ID == id {
			return t
		}
	}
	return nil
}

// choosePlot is Muster's plot and declaration for a side. It goes by what is in the open: the two fighters, and the plots
// that have been revealed. It takes one number from the generator, whatever it chooses.
func (d *Duel) choosePlot(p *plan, s Side, secret *dice.Generator) (Plot, Declaration) {
	generator := secret.Fork()
	plot, declared := p.spellOut(d.Rules, s, p.Choose(int(s), &d.Fighter(s.Foe()).Record, &generator))
	// A dirty trick costs no attack, so it is only a matter of when.
	const trickChance = 0.3
	f := d.Fighter(s)
	hasTrick := !f.UsedDirtyTrick && f.HasSkill(d20.DirtyFighting)
	if hasTrick && declared.Stunt == "" && plot.Defence == d20.NoDefence && generator.Fraction() < trickChance {
		declared.Stunt = d20.DirtyTrick
	}
	return plot, declared
}

// spellOut gives a side's choice by its names.
func (p *plan) spellOut(r *rules.Fight, s Side, c tactics.Choice) (Plot, Declaration) {
	o := p.options[s][c.Form]
	plot := o.plot
	plot.Position = r.Positions[c.Position].Name
	plot.Guess = r.Positions[c.Guess].Name
	return plot, p.repertoires[s].declarations[o.declares]
}

// plotByTemperament has Muster plot for a side, around anything that the GM has declared for it.
func (a *action) plotByTemperament(p *plan, s Side) {
	f := a.Fighter(s)
	plot, declared := a.choosePlot(p, s, a.secretDice)
	f.Plot = a.roomForPlot(s)
	*f.Plot = plot
	if f.Declared.needsAttack() {
		a.plotRoomForDeclaration(s)
		return
	}
	f.Declared.Called = declared.Called
	f.Declared.Stunt = declared.Stunt
	f.Declared.Technique = declared.Technique
	f.DeclaredByMuster = declared.needsAttack()
	if f.Trained && a.Setup.Terms == d20.ToDeath && f.blow(a.Rules, d20.MainHand).Subdues {
		f.Declared.Lethal = true
	}
}

// roomForPlot is where a side's plot is to be kept. A simulation needs only this round's and the last's.
func (a *action) roomForPlot(s Side) *Plot {
	if a.quiet {
		return &a.plots[a.State.Round%2][s]
	}
	return new(Plot)
}

// withdrawMustersDeclaration takes back the called shot, stunt or strike that went with a plot of Muster's.
func (f *Duelist) withdrawMustersDeclaration() {
	if f.DeclaredByMuster {
		f.Declared.Called = ""
		f.Declared.Stunt = ""
		f.Declared.Technique = ""
		f.DeclaredByMuster = false
	}
}

// plotRoomForDeclaration turns a plot of Muster's into a plain attack with no defence, if it would waste what the GM has declared.
func (d *Duel) plotRoomForDeclaration(s Side) {
	f := d.Fighter(s)
	if !f.Declared.goesWith(f.Plot.Attack) || d.WastedShotWarning(s, *f.Plot) != "" {
		f.Plot = &Plot{Position: f.Plot.Position, Defence: d20.NoDefence, Guess: f.Plot.Guess, Attack: PlainAttack}
	}
}

// asChoice is a side's plot and declaration in the terms of a plan.
func (d *Duel) asChoice(p *plan, s Side) tactics.Choice {
	f := d.Fighter(s)
	declared := Declaration{Called: f.Declared.Called, Technique: f.Declared.Technique, Draw: f.Declared.Draw}
	if f.Declared.Stunt != d20.DirtyTrick {
		declared.Stunt = f.Declared.Stunt
	}
	declares := slices.Index(p.repertoires[s].declarations, declared)
	form := slices.IndexFunc(p.options[s], func(o *option) bool {
		return o.declares == declares && o.plot.Attack == f.Plot.Attack && o.plot.Defence == f.Plot.Defence
	})
	if form < 0 {
		form = tactics.UnknownForm
	}
	stance := tactics.Stance{Position: d.Rules.PositionNumber(f.Plot.Position), Form: form}
	return tactics.Choice{Stance: stance, Guess: d.Rules.PositionNumber(f.Plot.Guess)}
}

// bestQuestion is what Muster would have the reader ask.
func (d *Duel) bestQuestion() Aspect {
	s, p := d.State.Reading.Reader, d.plan()
	return Aspects()[p.Question(int(s), d.asChoice(p, s), &d.Fighter(s.Foe()).Record)]
}

// bestAdjustment is the guess and the attack that make the most of the reader's answer. It sees no more of the foe's plot than that.
func (d *Duel) bestAdjustment() (guess, attack string) {
	s, p := d.State.Reading.Reader, d.plan()
	aspect, answer := tactics.AskPosition, d.Rules.PositionNumber(d.ReadingAnswer())
	switch d.State.Reading.Aspect {
	case askDefence:
		aspect, answer = tactics.AskDefence, d.Rules.DefenceNumber(d.ReadingAnswer())
	case AskAttack:
		aspect, answer = tactics.AskAttack, d.Rules.AttackNumber(d.ReadingAnswer())
	}
	c := p.Adjust(int(s), d.asChoice(p, s), aspect, answer)
	attack = d.Fighter(s).Plot.Attack
	if c.Form != tactics.UnknownForm {
		attack = p.options[s][c.Form].plot.Attack
	}
	return d.Rules.Positions[c.Guess].Name, attack
}

// adjustByTemperament has Muster use a reading.
func (a *action) adjustByTemperament() {
	if a.State.Reading.Aspect == "" {
		a.Err = a.AskAboutPlot(a.bestQuestion())
	}
	// A plot that an overrule has made illegal cannot be adjusted, and stands as it is.
	if a.AdjustPlot(a.bestAdjustment()) != nil {
		a.Stage = revealing
	}
}

// noteHabits tells the GM of a habit that one of Muster's duelists is punishing.
func (a *action) tellHabits() {
	for _, s := range Sides() {
		f, foe := a.pair(s)
		if t := a.temperament(s); t == nil || !t.Studies {
			continue
		}
		const worthTelling = 0.5
		habit := a.playbook.board.PositionHabit(&foe.Record)
		if habit.Trust() >= worthTelling && a.Rules.Positions[habit.Next].Name == f.Plot.Guess {
			a.Log("%s has noticed that %s.", f.Name, a.describeHabit(foe.Name, "moves to", habit))
		}
	}
}

// recordPlots adds both revealed plots to the records.
func (a *action) recordPlots() {
	for _, s := range Sides() {
		f, r := a.Fighter(s), a.Rules
		f.Last = f.Plot
		f.Record.Add(tactics.Seen{
			Position: uint8(r.PositionNumber(f.Plot.Position)), Defence: uint8(r.DefenceNumber(f.Plot.Defence)),
			Guess: uint8(r.PositionNumber(f.Plot.Guess)), Attack: uint8(r.AttackNumber(f.Plot.Attack)),
		})
	}
}

// musterYieldsFor reports whether it is for Muster to say when a side has had enough.
func (d *Duel) musterYieldsFor(s Side) bool {
	if t := d.temperament(s); t != nil {
		return !t.NeverYields
	}
	return d.drawAtLimit
}

// checkHeart lets a duelist whom Muster plays yield, once the blows of the moment have fallen and have decided nothing.
func (a *action) checkHeart() {
	if a.State.Outcome != Ongoing {
		return
	}
	for _, s := range Sides() {
		f := &a.Fighter(s).Fighter
		if a.HasLostHeart(f) && a.musterYieldsFor(s) && !a.nextIsSimultaneous() && a.defeatOf(0) == "" && a.defeatOf(1) == "" {
			a.LoseHeart(f)
		}
	}
}
