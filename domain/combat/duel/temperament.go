package duel

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/rules"
)

// pickByWeight picks one of some things in proportion to its weight, or the first if none has any.
func pickByWeight[T any](generator *dice.Generator, things []T, weight func(i int, thing T) int) T {
	var runningTotals []int
	total := 0
	for i, thing := range things {
		total += weight(i, thing)
		runningTotals = append(runningTotals, total)
	}
	if total == 0 {
		return things[0]
	}
	roll := generator.Roll(total)
	return things[slices.IndexFunc(runningTotals, func(upTo int) bool { return roll <= upTo })]
}

// plotByTemperament plots for a side from what is in the open: the two fighters, and the foe's last revealed plot.
// Someone with no temperament is played as the rules' first.
func (a *action) plotByTemperament(s Side) {
	f, foe := a.pair(s)
	temperament, err := a.Rules.Temperament(f.Temperament)
	if err != nil {
		temperament = a.Rules.Temperaments[0]
	}
	position := pickByWeight(a.secretDice, a.Rules.Positions, func(_ int, p rules.PlotPosition) int {
		// The weights are for moving forward, staying level and moving back.
		return temperament.Moves[1-p.Ahead]
	})
	// A guess near the middle is never far wrong.
	expected, _ := a.Rules.Position(standFast)
	if temperament.Studies && foe.Last != nil {
		expected, _ = a.Rules.Position(foe.Last.Position)
	}
	weightByDistance := []int{17, 5, 2, 1}
	guess := pickByWeight(a.secretDice, a.Rules.Positions, func(_ int, p rules.PlotPosition) int {
		return weightByDistance[min(expected.Steps(p), 3)]
	})
	// With a single attack, a defence leaves none to make, so the first choice, no defence, is thrice as likely.
	attackToSpare := f.AttacksInRound(a.State.Round) > 1 || f.Off.Ready() || f.UsableMartialArts(a.Rules).FreeBlock
	defence := pickByWeight(a.secretDice, a.Rules.Defences, func(i int, form rules.Form) int {
		switch {
		case a.DefenceRefusal(s, form.ID, false) != nil:
			return 0
		case i == 0 && !attackToSpare:
			return 3 * temperament.Defences[i]
		}
		return temperament.Defences[i]
	})
	attack := pickByWeight(a.secretDice, a.Rules.Attacks, func(_ int, form rules.Form) int {
		return a.attackWeight(s, temperament, position, form)
	})
	f.Plot = &Plot{Position: position.Name, Defence: defence.ID, Guess: guess.Name, Attack: attack.ID}
	a.plotRoomForDeclaration(s)
	// One who studies the foe, and could numb them, calls a shot in one round of four.
	couldNumb := f.blow(a.Rules, d20.MainHand).MaxDamage(&foe.Fighter) > foe.NumbingDamage()+1
	if temperament.Studies && f.Declared == (Declaration{}) && couldNumb && a.secretDice.Roll(4) == 1 {
		f.Declared.Called = a.Rules.Locations[a.secretDice.Roll(len(a.Rules.Locations))-1].ID
	}
	if f.Declared == (Declaration{}) {
		f.Declared.Technique = a.chooseTechnique(s)
		f.Declared.Lethal = f.Trained && a.Setup.Terms == d20.ToDeath && f.blow(a.Rules, d20.MainHand).Subdues
	}
	if isStrike(f.declaredTechnique(a.Rules)) {
		f.Plot.Attack = PlainAttack
	}
}

// plotRoomForDeclaration turns a plot of Muster's into a plain attack with no defence, if it would waste what the GM has declared.
func (d *Duel) plotRoomForDeclaration(s Side) {
	f := d.Fighter(s)
	if d.WastedShotWarning(s, *f.Plot) != "" {
		f.Plot = &Plot{Position: f.Plot.Position, Defence: d20.NoDefence, Guess: f.Plot.Guess, Attack: PlainAttack}
	}
}

// attackWeight is how much Muster likes an attack form.
func (a *action) attackWeight(s Side, t rules.Temperament, from rules.PlotPosition, form rules.Form) int {
	f, foe := a.pair(s)
	beatsLast := foe.Last != nil && (slices.Contains(form.Beats, foe.Last.Defence) || slices.Contains(form.Beats, foe.Last.Attack))
	switch {
	case a.AttackRefusal(s, from.Name, form.ID) != nil:
		return 0
	case form.ID == d20.Disarm && a.Setup.Terms == d20.ToDisarming:
		return 40
	case form.ID == f.ActiveStyle(a.Rules).Favours, t.Studies && beatsLast:
		return 12
	case form.ID == PlainAttack || len(form.Beats) > 0 || form.ID == closeAttack:
		return 6
	}
	return 1
}

// adjustByTemperament has Muster use a reading: it asks where the foe will be,
// and makes the best of the one answer.
func (a *action) adjustByTemperament() {
	reading := a.State.Reading
	if reading.Aspect == "" {
		a.Err = a.AskAboutPlot(AskPosition)
	}
	p := *a.Fighter(reading.Reader).Plot
	told := a.ReadingAnswer()
	guess, attack := p.Guess, p.Attack
	if actual, err := a.Rules.Position(told); err == nil {
		best, _ := a.Rules.Position(guess)
		for _, square := range a.Rules.Positions {
			if a.AdjustRefusal(square.Name, attack) == nil && square.Steps(actual) < best.Steps(actual) {
				best = square
			}
		}
		guess = best.Name
	}
	mayChangeAttack := guess == p.Guess && a.Fighter(reading.Reader).Declared.Technique == ""
	for _, form := range a.Rules.Attacks {
		if mayChangeAttack && slices.Contains(form.Beats, told) && a.AdjustRefusal(guess, form.ID) == nil {
			attack = form.ID
		}
	}
	// A plot that an overrule has made illegal cannot be adjusted, and stands as it is.
	if a.AdjustPlot(guess, attack) != nil {
		a.Stage = revealing
	}
}

// checkHeart lets a duelist whom Muster plays yield, once the blows of the moment have fallen and have decided nothing.
func (a *action) checkHeart() {
	if a.State.Outcome != Ongoing {
		return
	}
	for _, s := range Sides() {
		f := a.Fighter(s)
		temperament, _ := a.Rules.Temperament(f.Temperament)
		playedByMuster := f.Temperament != "" && !temperament.NeverYields || f.Temperament == "" && a.drawAtLimit
		if playedByMuster && !a.nextIsSimultaneous() && a.defeatOf(0) == "" && a.defeatOf(1) == "" {
			a.LoseHeart(&f.Fighter)
		}
	}
}
