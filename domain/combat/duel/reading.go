package duel

import (
	"errors"
	"fmt"

	"muster/domain/entity"
	"muster/domain/explain"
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

// read is the opposed roll on the dueling proficiency.
func (a *action) read() {
	x, y := a.Fighter(0), a.Fighter(1)
	rating := func(f *Duelist) explain.Sum { return f.Dueling.Join(f.Hampered(a.r.Melee)) }
	reader := Side(-1)
	switch {
	case x.Dueling != nil && y.Dueling != nil:
		if winner, _ := a.Contest("reading", &x.Fighter, &y.Fighter, rating(x), rating(y)); winner != nil {
			reader = a.sideOf(winner)
		}
	case x.Dueling != nil && a.Check(&x.Fighter, "reading", rating(x)):
		reader = 0
	case y.Dueling != nil && a.Check(&y.Fighter, "reading", rating(y)):
		reader = 1
	}
	a.title, a.Stage = "Neither reads the other.", revealing
	if reader >= 0 {
		a.title, a.Stage = fmt.Sprintf("%s reads %s.", a.Fighter(reader).Name, a.Fighter(reader.Foe()).Name), Adjusting
		a.State.Reading = &Reading{Reader: reader}
	}
}

// Enquire asks the reader's one question.
func (d *Duel) Enquire(aspect Aspect) error {
	if err := entity.FirstError(d.expect(d.Stage == Adjusting), entity.CheckOneOf("the question", aspect, Aspects()...)); err != nil {
		return err
	}
	if d.State.Reading.Aspect != "" {
		return errors.New("a reading allows one question, and it has been asked")
	}
	d.State.Reading = &Reading{Reader: d.State.Reading.Reader, Aspect: aspect}
	return nil
}

// Glimpse is the answer to the reader's question: a position's name, or the id of a defence or attack.
func (d *Duel) Glimpse() string {
	if d.Stage != Adjusting {
		return ""
	}
	r := d.State.Reading
	p := d.Fighter(r.Reader.Foe()).Plot
	return map[Aspect]string{AskPosition: p.Position, askDefence: p.Defence, AskAttack: p.Attack}[r.Aspect]
}

// Told is the answer to the reader's question in words, or nothing until it is asked.
func (d *Duel) Told() string {
	if d.Glimpse() == "" {
		return ""
	}
	r, answer := d.State.Reading, d.Glimpse()
	if form, err := d.Rules.Defence(answer); r.Aspect == askDefence && err == nil {
		answer = form.Name
	}
	if form, err := d.Rules.Attack(answer); r.Aspect == AskAttack && err == nil {
		answer = form.Name
	}
	return fmt.Sprintf("The %s of %s: %s.", r.Aspect, d.Fighter(r.Reader.Foe()).Name, answer)
}

// AdjustBar says why the reader cannot change their plot to a guess and an attack, or nothing if they can.
func (d *Duel) AdjustBar(guess, attack string) error {
	if err := d.expect(d.Stage == Adjusting); err != nil {
		return err
	}
	s := d.State.Reading.Reader
	p := d.Fighter(s).Plot
	from, _ := d.Rules.Position(p.Guess)
	to, err := d.Rules.Position(guess)
	form, noForm := d.Rules.Attack(attack)
	switch {
	case err != nil || noForm != nil:
		return entity.FirstError(err, noForm)
	case to.Name != p.Guess && form.ID != p.Attack:
		return errors.New("a reading allows one change: the guess or the attack, not both")
	case from.Steps(to) > 1:
		return fmt.Errorf("the guess may move one step from %s, and %s is further", from.Name, to.Name)
	}
	return d.AttackBar(s, p.Position, attack)
}

// Adjust makes the reader's one change, or none, and goes on to the reveal.
func (d *Duel) Adjust(guess, attack string) error {
	if err := d.expect(d.Stage == Adjusting); err != nil {
		return err
	}
	r := *d.State.Reading
	f := d.Fighter(r.Reader)
	if r.Aspect == "" {
		return errors.New("ask the question first")
	}
	if err := d.AdjustBar(guess, attack); err != nil {
		return err
	}
	p := *f.Plot
	p.Guess, p.Attack = guess, attack
	if err := d.check(r.Reader, &p); err != nil {
		return err
	}
	if was, _ := d.Rules.Attack(f.Plot.Attack); p.Attack != f.Plot.Attack {
		r.Change = "changed the attack from " + explain.Lower(was.Name)
	} else if p.Guess != f.Plot.Guess {
		r.Change = "moved the guess from " + f.Plot.Guess
	}
	f.Plot, d.State.Reading, d.Stage = &p, &r, revealing
	return nil
}
