package duel

import (
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Aspect is what can be asked about a foe's plot.
type Aspect string

// The aspects.
const (
	AskPosition Aspect = "position"
	askDefence  Aspect = "defence"
	AskAttack   Aspect = "attack"
)

// Aspects lists the aspects.
func Aspects() []Aspect { return []Aspect{AskPosition, askDefence, AskAttack} }

// Reading is one duelist's glimpse of the other's plot. It is replaced, never edited.
type Reading struct {
	Reader Side `json:"reader,omitzero"`
	// Aspect is empty until the question is asked. Change tells what was made of the answer.
	Aspect Aspect `json:"aspect,omitzero"`
	Change string `json:"change,omitzero"`
}

// duelingProficiency is the rating for reading a foe. It is nil for someone with no training at arms.
func (f *Duelist) duelingProficiency(sheet *roster.Character, r *rules.Fight) explain.Sum {
	trainedUnarmed := f.Trained || f.HasSkill(r.UnarmedSkill) || f.MartialArts(r).Skill != ""
	armedMonster := sheet.Kind == roster.Monster && sheet.Arms.Weapon != ""
	if len(sheet.Arms.Proficient) == 0 && !trainedUnarmed && !armedMonster {
		return nil
	}
	rating := explain.Of("for the class", r.ReadingBase+f.NonProficient).Add("points bought", sheet.Arms.DuelingPoints)
	rating = rating.AdjustTo("over the limit", min(rating.Total(), r.BestRating))
	modifier := r.D20.SkillModifier
	return rating.Add("for INT or WIS", max(modifier.At(f.Int), modifier.At(f.Wis)))
}

// readFoe is the opposed roll on the dueling proficiency. If only one duelist has it, a plain check is enough.
func (a *action) readFoe() {
	x, y := a.pair(0)
	rating := func(f *Duelist) explain.Sum { return f.Dueling.Join(f.CheckModifiers(a.Core)) }
	var reader *d20.Fighter
	switch {
	case x.Dueling != nil && y.Dueling != nil:
		reader, _ = a.Contest("reading", &x.Fighter, &y.Fighter, rating(x), rating(y))
	case x.Dueling != nil && a.Check(&x.Fighter, "reading", rating(x)):
		reader = &x.Fighter
	case y.Dueling != nil && a.Check(&y.Fighter, "reading", rating(y)):
		reader = &y.Fighter
	}
	if reader == nil {
		a.SetHeadline(event.Event{Kind: neitherRead})
		a.Stage = revealing
		return
	}
	s := a.sideOf(reader)
	a.SetHeadline(reader.Event(readFoe).To(a.Fighter(s.Foe()).ID))
	a.State.Reading = &Reading{Reader: s}
	a.Stage = Adjusting
}

// AskAboutPlot asks the reader's one question.
func (d *Duel) AskAboutPlot(aspect Aspect) error {
	known := entity.CheckOneOf("the question", aspect, Aspects()...)
	if err := entity.FirstError(d.requireStage(d.Stage == Adjusting), known); err != nil {
		return err
	}
	if d.State.Reading.Aspect != "" {
		return d20.Forbid("a reading allows one question, and it has been asked")
	}
	d.State.Reading = &Reading{Reader: d.State.Reading.Reader, Aspect: aspect}
	return nil
}

// ReadingAnswer is the answer to the reader's question: a position's name, or the id of a defence or attack.
func (d *Duel) ReadingAnswer() string {
	if d.Stage != Adjusting {
		return ""
	}
	r := d.State.Reading
	p := d.Fighter(r.Reader.Foe()).Plot
	switch r.Aspect {
	case AskPosition:
		return p.Position
	case askDefence:
		return p.Defence
	case AskAttack:
		return p.Attack
	}
	return ""
}

// ReadingAnswerText is the answer to the reader's question in words, or nothing until it is asked.
func (d *Duel) ReadingAnswerText() string {
	answer := d.ReadingAnswer()
	if answer == "" {
		return ""
	}
	r := d.State.Reading
	if form, err := d.Rules.Defence(answer); r.Aspect == askDefence && err == nil {
		answer = form.Name
	}
	if form, err := d.Rules.Attack(answer); r.Aspect == AskAttack && err == nil {
		answer = form.Name
	}
	return fmt.Sprintf("The %s of %s: %s.", r.Aspect, d.Fighter(r.Reader.Foe()).Name, answer)
}

// AdjustRefusal says why the reader cannot change their plot to a guess and an attack, or nothing if they can.
func (d *Duel) AdjustRefusal(guess, attack string) error {
	if err := d.requireStage(d.Stage == Adjusting); err != nil {
		return err
	}
	s := d.State.Reading.Reader
	p := d.Fighter(s).Plot
	from, _ := d.Rules.Position(p.Guess)
	to, guessErr := d.Rules.Position(guess)
	form, attackErr := d.Rules.Attack(attack)
	if err := entity.FirstError(guessErr, attackErr); err != nil {
		return err
	}
	switch {
	case to.Name != p.Guess && form.ID != p.Attack:
		return d20.Forbid("a reading allows one change: the guess or the attack, not both")
	case from.Steps(to) > 1:
		return d20.Forbid("the guess may move one step from %s, and %s is further", from.Name, to.Name)
	}
	return d.AttackRefusal(s, p.Position, attack)
}

// AdjustPlot makes the reader's one change, or none, and goes on to the reveal.
func (d *Duel) AdjustPlot(guess, attack string) error {
	if err := d.requireStage(d.Stage == Adjusting); err != nil {
		return err
	}
	r := *d.State.Reading
	f := d.Fighter(r.Reader)
	if r.Aspect == "" {
		return d20.Forbid("ask the question first")
	}
	if err := d.AdjustRefusal(guess, attack); err != nil {
		return err
	}
	p := *f.Plot
	p.Guess, p.Attack = guess, attack
	if err := d.normalisePlot(r.Reader, &p); err != nil {
		return err
	}
	if p.Attack != f.Plot.Attack {
		was, _ := d.Rules.Attack(f.Plot.Attack)
		r.Change = "changed the attack from " + explain.Lower(was.Name)
	} else if p.Guess != f.Plot.Guess {
		r.Change = "moved the guess from " + f.Plot.Guess
	}
	f.Plot = &p
	d.State.Reading = &r
	d.Stage = revealing
	return nil
}
