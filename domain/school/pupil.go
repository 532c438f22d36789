package school

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// World is what learning depends on beyond the pupil.
type World struct {
	Rules    *rules.Set
	Calendar calendar.Calendar
	Today    calendar.Day
	// Set holds the terms of the schools whose terms the GM has changed.
	Set map[string]Terms
}

// Terms are a school's dues, fee and sign.
func (w World) Terms(school string) Terms {
	if terms, set := w.Set[school]; set {
		return terms
	}
	s, _ := w.Rules.Fencing.School(school)
	return Terms{Dues: w.Rules.Fencing.Dues, Fee: w.Rules.Fencing.Fee, Sign: s.Sign}
}

// Pupil is a working copy of a character with all their learning. Its methods
// change only the copy, which the desk then stores, or throws away on an error.
type Pupil struct {
	World
	Sheet *roster.Character
	Student
	Studies []Study
	// Logged is what has happened to the copy.
	Logged []chronicle.Entry
}

// NewPupil copies a character and their learning. student may be nil.
func NewPupil(w World, c *roster.Character, student *Student, studies []*Study) *Pupil {
	p := &Pupil{World: w, Sheet: c.Clone(), Student: Student{Character: c.ID}}
	if student != nil {
		p.Student = student.clone()
	}
	for _, s := range studies {
		p.Studies = append(p.Studies, *s)
	}
	return p
}

// Study is the pupil's progress with a subject, or nil.
func (p *Pupil) Study(name string) *Study {
	if i := slices.IndexFunc(p.Studies, func(s Study) bool { return s.Name == name }); i >= 0 {
		return &p.Studies[i]
	}
	return nil
}

// Where lists the pupil's studies of a kind that are in any of some states.
func (p *Pupil) Where(kind Kind, states ...State) []Study {
	return slices.DeleteFunc(slices.Clone(p.Studies), func(s Study) bool { return s.Kind != kind || !slices.Contains(states, s.State) })
}

// Knows reports whether the pupil has mastered a subject and not let it lapse.
func (p *Pupil) Knows(name string) bool {
	s := p.Study(name)
	return s != nil && s.State == Mastered
}

// Course is the course that is running, or nil.
func (p *Pupil) Course() *Study {
	if i := slices.IndexFunc(p.Studies, func(s Study) bool { return s.IsCourse() && !s.Paused() }); i >= 0 {
		return &p.Studies[i]
	}
	return nil
}

// Subject describes what a study is of.
func (p *Pupil) Subject(s *Study) Subject {
	subject, err := FindSubject(p.Rules, s.Name)
	if err != nil {
		return Subject{Kind: s.Kind, Name: s.Name, Rank: 1}
	}
	return subject
}

// FreeSlots are the proficiency slots not yet spent.
func (p *Pupil) FreeSlots() explain.Sum {
	spent := map[Kind]int{}
	for _, s := range p.Studies {
		spent[s.Kind] += s.slots()
	}
	return p.Sheet.Slots(p.Rules.Characters).Add("on styles", -spent[Style]).Add("on passes", -spent[Pass])
}

// Overdraft warns of more slots spent than the pupil has, or is empty. A monster's weapons need none.
func (p *Pupil) Overdraft() string {
	short := -p.FreeSlots().Total()
	if short <= 0 || p.Sheet.Kind == roster.Monster {
		return ""
	}
	return fmt.Sprintf("%s has spent %s more than class and level give. Drop a proficiency, or set the free slots to 0 to let it stand.", p.Sheet.Name, explain.Count(short, "slot", "slots"))
}

// SetFreeSlots has the GM say how many slots are free. Later levels add to that.
func (p *Pupil) SetFreeSlots(n int) error {
	p.Sheet.Arms.ExtraSlots += n - p.FreeSlots().Total()
	return entity.CheckRange("the free slots", n, 0, 99)
}

// open returns the pupil's study of a subject, starting a blank one if need be.
func (p *Pupil) open(s Subject) *Study {
	if p.Study(s.Name) == nil {
		p.Studies = append(p.Studies, Study{Character: p.Character, Kind: s.Kind, Name: s.Name})
	}
	return p.Study(s.Name)
}

func (p *Pupil) drop(name string) {
	p.Studies = slices.DeleteFunc(p.Studies, func(s Study) bool { return s.Name == name })
}

func (p *Pupil) log(e chronicle.Entry) {
	e.Day, e.Character, e.Who, e.Text = p.Today, p.Character, p.Sheet.Name, p.Sheet.Name+" "+e.Text
	p.Logged = append(p.Logged, e)
}

// tell logs what the pupil did, with the dice behind it.
func (p *Pupil) tell(text string, rolls ...ask.Answer) {
	p.log(chronicle.Entry{Kind: chronicle.Learning, Text: text, Rolls: rolls})
}

// pay takes gold from the purse. A short purse becomes a debt.
func (p *Pupil) pay(account chronicle.Kind, gold int, what string) {
	if gold == 0 {
		return
	}
	p.Sheet.Gold -= gold
	text := fmt.Sprintf("pays %s gp %s", explain.Number(gold), what)
	if p.Sheet.Gold < 0 {
		text += ", and is now " + chronicle.Purse(p.Sheet.Gold)
	}
	p.log(chronicle.Entry{Kind: account, Text: text + ".", Gold: -gold, Purse: p.Sheet.Gold})
}

// Refusal is a rule that stands in the way of something. Why also says what would
// lift it, and Short is the gist in a few words.
type Refusal struct{ Short, Why string }

// Refusals is a refusal that the GM can overrule.
type Refusals []Refusal

func (b Refusals) Error() string {
	whys := make([]string, len(b))
	for i, bar := range b {
		whys[i] = bar.Why
	}
	return strings.Join(whys, "; and ")
}

func barred(short, why string) Refusals { return Refusals{{short, why}} }

func (b *Refusals) add(holds bool, short, why string) {
	if holds {
		*b = append(*b, Refusal{short, why})
	}
}

// pass lets the pupil past any bars if the GM has overruled them, and logs that.
func (p *Pupil) pass(bars Refusals, overrule *string) error {
	if len(bars) == 0 {
		return nil
	}
	if overrule == nil {
		return bars
	}
	e := chronicle.Entry{Kind: chronicle.Overrule, Text: "is let past a bar by the GM.", Note: *overrule}
	for _, bar := range bars {
		e.Lines = append(e.Lines, explain.Sentence(bar.Why))
	}
	p.log(e)
	return entity.CheckText("a note", *overrule)
}

// die is a roll that the pupil makes.
func (p *Pupil) die(key, what, hint string, sides int) ask.Question {
	return ask.Question{
		Key: fmt.Sprintf("pupil/%d/%s", p.Character, key), Who: p.Sheet.Name, What: what, Hint: hint,
		Dice: dice.D(sides), Player: p.Sheet.Kind == roster.PC,
	}
}

// Check is a roll that succeeds at or under a target.
type Check struct {
	sides  int
	target explain.Sum
}

const abilityDie = 20

func abilityCheck(ability string, score int) Check {
	return Check{abilityDie, explain.Of(ability, score)}
}

// need is the highest face that succeeds. A 20 always fails an ability check.
func (c Check) need() int {
	if c.sides == abilityDie {
		return min(max(c.target.Total(), 0), abilityDie-1)
	}
	return c.target.Total()
}

// chance is that of making the check, from 0 to 1.
func (c Check) chance() float64 { return min(max(float64(c.need())/float64(c.sides), 0), 1) }

// String writes the check with its chance: "d20, 11 or under (15 INT - 4 stolen = 11): 55%".
func (c Check) String() string {
	return fmt.Sprintf("d%d, %d or under (%s): %d%%", c.sides, c.need(), c.target, 100*c.need()/c.sides)
}

// roll makes a check and logs it with one of two texts.
func (p *Pupil) roll(c Check, key, what, success, failure string, t *ask.Transcript) (bool, error) {
	a, err := t.One(p.die(key, what, fmt.Sprintf("%d or under", c.need()), c.sides))
	if err != nil {
		return false, err
	}
	made := a.Total() <= c.need()
	if !made {
		success = failure
	}
	p.log(chronicle.Entry{Kind: chronicle.Learning, Text: success, Lines: []string{fmt.Sprintf("Rolled %d on %s.", a.Total(), c)}, Rolls: []ask.Answer{a}})
	return made, nil
}
