package duel

import (
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel/tactics"
	"muster/domain/dice"
	"muster/domain/explain"
)

// Advice is what a master would do in a duelist's place. It rests on both fighters' figures, and so is for the GM alone.
// It knows nothing of a plot that is still secret, but for the answer to a reading.
type Advice struct {
	// Plot is the plot to set or, after a reading, to change to. Declared goes with a plot that is to be set.
	Plot     Plot
	Declared Declaration
	// Question is set, in place of a plot, for a reader who has yet to ask.
	Question Aspect
	Summary  string
	Reasons  []string
}

// Advise says what a master would do now in a side's place. Asking rolls none of the campaign's dice,
// and asking again gives the same answer.
func (d *Duel) Advise(s Side) (Advice, error) {
	if err := d.requireStage(d.Stage == Plotting || d.Stage == Adjusting && d.State.Reading.Reader == s); err != nil {
		return Advice{}, err
	}
	d = d.Clone()
	d.openPlaybook()
	switch {
	case d.Stage == Plotting:
		return d.advisePlot(s), nil
	case d.State.Reading.Aspect == "":
		return d.adviseQuestion(), nil
	}
	return d.adviseAdjustment(s), nil
}

// TakeAdvice declares what goes with a master's plot, in place of any other called shot, stunt, technique or weapon to draw.
func (c *Declaration) TakeAdvice(advice Advice) {
	c.Called = advice.Declared.Called
	c.Stunt = advice.Declared.Stunt
	c.Technique = advice.Declared.Technique
	c.Draw = ""
}

// adviser puts a master's choice in words.
type adviser struct {
	*Duel
	side   Side
	solved *plan
	choice tactics.Choice
	foe    string
}

func (d *Duel) advisePlot(s Side) Advice {
	const roundsAndSides = 1 << 20
	generator := dice.Seeded(uint64(d.ID)*roundsAndSides + uint64(2*d.State.Round+int(s)))
	foe := d.Fighter(s.Foe())
	a := adviser{Duel: d, side: s, solved: d.plan(), foe: foe.Name}
	a.choice = a.solved.ChooseAsMaster(int(s), &foe.Record, &generator)
	var advice Advice
	advice.Plot, advice.Declared = a.solved.spellOut(d.Rules, s, a.choice)
	advice.Summary = advice.Plot.Describe(d.Rules)
	if declared := advice.Declared.Describe(d.Rules); declared != "" {
		advice.Summary += "; " + declared
	}
	advice.Summary += "."
	advice.Reasons = append(advice.Reasons, a.whyMove())
	if len(a.solved.options[s][a.choice.Form].blows) > 0 {
		advice.Reasons = append(advice.Reasons, a.whyGuess())
	}
	advice.Reasons = append(advice.Reasons, a.whyForm()...)
	return advice
}

func (a *adviser) square(position int) string { return a.Rules.Positions[position].Name }

func (a *adviser) whyMove() string {
	to := a.choice.Position
	if habit := a.choice.Evades; habit.Saved > 0 {
		away := explain.Count(a.solved.Steps[habit.Next][to], "step", "steps")
		return fmt.Sprintf("%s. %s is %s from there.", a.describeHabit(a.foe, "strikes at", habit), a.square(to), away)
	}
	chances := a.solved.Equilibrium[a.side].PositionChances()
	const worthCounting = 0.02
	used := 0
	for _, chance := range chances {
		if chance >= worthCounting {
			used++
		}
	}
	nearest := float64(tactics.MostSteps)
	for guess := range tactics.Positions {
		nearest = min(nearest, a.meanSteps(guess, chances))
	}
	return fmt.Sprintf("A master moves at random among %s, and to %s in %s of rounds. "+
		"The best guess that %s can make is then %.1f steps off on average.",
		explain.Count(used, "square", "squares"), a.square(to), explain.Percent(chances[to]), a.foe, nearest)
}

func (a *adviser) meanSteps(guess int, positions [tactics.Positions]float64) (steps float64) {
	for position, chance := range positions {
		steps += float64(chance * float64(a.solved.Steps[guess][position]))
	}
	return steps
}

func (a *adviser) whyGuess() string {
	guess := a.square(a.choice.Guess)
	if habit := a.choice.Follows; habit.Saved > 0 {
		bonus := explain.Signed(a.guessModifier(0))
		return fmt.Sprintf("%s, and a right guess is %s to hit.", a.describeHabit(a.foe, "moves to", habit), bonus)
	}
	positions := a.solved.Played[a.side.Foe()].PositionChances()
	steps := a.meanSteps(a.choice.Guess, positions)
	t := a.temperament(a.side.Foe())
	if t == nil {
		return fmt.Sprintf("Against good footwork, a strike at %s is %.1f steps off on average, and none does better.", guess, steps)
	}
	var ways [3]float64
	for position, chance := range positions {
		ways[a.solved.Ways[position]] += chance
	}
	return fmt.Sprintf("%s is %s, and moves ahead in %s of rounds, stays level in %s and falls back in %s. "+
		"The best strike is at %s, %.1f steps off on average.",
		a.foe, explain.Lower(t.Name), explain.Percent(ways[0]), explain.Percent(ways[1]), explain.Percent(ways[2]), guess, steps)
}

// whyForm gives the odds of the chosen form, and compares it with the best of another sort.
func (a *adviser) whyForm() (reasons []string) {
	s, p := int(a.side), a.solved
	worths := p.RepliesTo(s, &p.Played[1-s]).Forms
	if habit := a.choice.Answers; habit >= 0 {
		for form := range worths {
			worths[form] = p.Payoff(s, form, habit)
		}
		theirs := a.describeForm(p.options[1-s][habit].plot, Declaration{})
		reasons = append(reasons, fmt.Sprintf("%s keeps choosing %s, and this is the best answer.", a.foe, theirs))
	}
	chosen := p.options[s][a.choice.Form]
	if len(chosen.blows) > 0 {
		reasons = append(reasons, a.describeOdds(chosen))
	}
	rival := -1
	for form, o := range p.options[s] {
		sameSort := o.plot.Defence == chosen.plot.Defence && o.declares == chosen.declares &&
			(o.plot.Attack == chosen.plot.Attack || wounds(o.plot.Attack) && wounds(chosen.plot.Attack))
		if !sameSort && p.CanMake(s, a.choice.Position, form) && (rival < 0 || worths[form] > worths[rival]) {
			rival = form
		}
	}
	if rival < 0 {
		return reasons
	}
	o := p.options[s][rival]
	other := a.describeForm(o.plot, p.repertoires[s].declarations[o.declares])
	if o.declares == 0 && chosen.declares != 0 {
		other += " with nothing declared"
	}
	const tooCloseToCall = 0.05
	points := 100 * (worths[a.choice.Form] - worths[rival])
	if points < tooCloseToCall {
		return append(reasons, fmt.Sprintf("From there, %s would do about as well.", other))
	}
	cost := fmt.Sprintf("From there the next best is %s, which takes about %.1f in 100 off the chance of winning.", other, points)
	return append(reasons, cost)
}

// describeOdds tells what an option's first blow does at a typical guess, against no defence.
func (a *adviser) describeOdds(o *option) string {
	first := o.blows[0].bySteps[a.solved.TypicalMiss]
	if first.lands == 0 {
		return "The first attack goes on something other than an attack roll."
	}
	text := fmt.Sprintf("%s off and unopposed, the first attack lands %s of the time",
		explain.Count(a.solved.TypicalMiss, "step", "steps"), explain.Percent(first.lands))
	if ends := first.fells[a.woundBand(a.side.Foe())]; ends > 0 {
		text += fmt.Sprintf(", and ends the duel about %s of the time", explain.Percent(ends))
	}
	form, _ := a.Rules.Attack(o.plot.Attack)
	if form.ID == PlainAttack {
		return text + "."
	}
	return text + ". " + form.Name + ": " + explain.Lower(form.About)
}

// describeForm names a plot's defence and attack, with what is declared.
func (a *adviser) describeForm(p Plot, declared Declaration) string {
	defence, _ := a.Rules.Defence(p.Defence)
	attack, _ := a.Rules.Attack(p.Attack)
	parts := []string{explain.Lower(defence.Name), explain.Lower(attack.Name), declared.Describe(a.Rules)}
	if p.Defence == d20.NoDefence {
		parts[0] = ""
	}
	if p.Attack == PlainAttack {
		parts[1] = ""
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	if len(parts) == 0 {
		return "a normal attack"
	}
	return explain.List(parts, "and")
}

// describeHabit tells of a pattern in the squares that someone moves to or strikes at.
func (d *Duel) describeHabit(who, does string, habit tactics.Habit) string {
	square := d.Rules.Positions[habit.Next].Name
	switch habit.Cycle {
	case 0:
		return fmt.Sprintf("%s mostly %s %s or near it", who, does, square)
	case 1:
		return fmt.Sprintf("%s %s %s again and again", who, does, square)
	}
	return fmt.Sprintf("%s %s the same square every %d rounds, and %s is due", who, does, habit.Cycle, square)
}

// stepWorth is what a guess gains by coming a step nearer.
func (d *Duel) stepWorth() string { return explain.Signed(d.guessModifier(0) - d.guessModifier(1)) }

func (d *Duel) adviseQuestion() Advice {
	question := d.bestQuestion()
	reason := fmt.Sprintf("The strike can then move a step nearer, which is %s to hit.", d.stepWorth())
	if question != AskPosition {
		reason = "The attack can then be changed to suit it, which is worth more here than a step nearer."
	}
	return Advice{Question: question, Summary: "Ask the foe's " + string(question) + ".", Reasons: []string{reason}}
}

func (d *Duel) adviseAdjustment(s Side) Advice {
	was := *d.Fighter(s).Plot
	advice := Advice{Plot: was, Summary: "Change nothing.", Reasons: []string{d.ReadingAnswerText()}}
	advice.Plot.Guess, advice.Plot.Attack = d.bestAdjustment()
	reason := "No other attack, and no strike a step away, would do better."
	switch form, _ := d.Rules.Attack(advice.Plot.Attack); {
	case advice.Plot.Guess != was.Guess:
		advice.Summary = "Move the strike to " + advice.Plot.Guess + "."
		reason = fmt.Sprintf("A step nearer is %s to hit.", d.stepWorth())
	case advice.Plot.Attack != was.Attack:
		advice.Summary = "Change the attack to " + explain.Lower(form.Name) + "."
		reason = form.Name + ": " + explain.Lower(form.About)
	}
	advice.Reasons = append(advice.Reasons, reason)
	return advice
}
