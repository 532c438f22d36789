package saga

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

const (
	d10 = 10
	// maxDoublings ends a run of ones, which dice typed at the table could keep up for ever.
	maxDoublings = 12
	maxBotchDice = 30
)

// Scene is one procedure being played. It keeps its first
// error, such as ask.ErrWaiting, and from then on asks and tells nothing, so
// what the procedure did must be thrown away if Err is set at its end.
type Scene struct {
	// Lines tell what has happened, and Rolls are the dice and choices.
	Lines []string
	Rolls []ask.Answer
	Err   error

	transcript *ask.Transcript
	// topic keeps this scene's questions apart from those of others in the same transcript.
	topic string
}

// NewScene starts a procedure.
func NewScene(t *ask.Transcript, topic string) *Scene { return &Scene{transcript: t, topic: topic} }

// Told reports whether anyone will read what the scene says. If not, its words are dropped, so a rule may save making them.
// Nothing else may depend on it.
func (s *Scene) Told() bool { return !s.transcript.IsQuiet() }

// Log adds a sentence, as by fmt.Sprintf.
func (s *Scene) Log(format string, args ...any) {
	if s.Err != nil || !s.Told() {
		return
	}
	line := explain.Sentence(fmt.Sprintf(format, args...))
	s.transcript.Note(line)
	s.Lines = append(s.Lines, line)
}

// Note adds a sentence that is shown only while the scene waits for an answer.
func (s *Scene) Note(text string) {
	if s.Err == nil {
		s.transcript.Note(explain.Sentence(text))
	}
}

// ask puts questions together. After an error it gives stand-in answers, which roll nothing again.
func (s *Scene) ask(questions ...ask.Question) []ask.Answer {
	for i, q := range questions {
		if s.Told() {
			questions[i].Key = fmt.Sprintf("%s/%d/%s", s.topic, len(s.Rolls)+i, q.What)
		}
	}
	if s.Err == nil {
		var answers []ask.Answer
		answers, s.Err = s.transcript.Ask(questions...)
		if s.Err == nil {
			if s.Told() {
				s.Rolls = append(s.Rolls, answers...)
			}
			return answers
		}
	}
	standIns := make([]ask.Answer, len(questions))
	for i, q := range questions {
		standIns[i] = ask.Answer{Question: q, Pips: 2, Choice: q.Proposal}
	}
	return standIns
}

// Choose puts a choice to the GM. The first option is the proposal.
func (s *Scene) Choose(who, what string, options ...ask.Option) string {
	return s.Propose(who, what, options[0].Value, options)
}

// Propose puts a choice to the GM, with the value of the option that Muster would take.
func (s *Scene) Propose(who, what, proposal string, options []ask.Option) string {
	if len(options) == 1 {
		return options[0].Value
	}
	return s.ask(ask.Question{Who: who, What: what, Options: options, Proposal: proposal})[0].Choice
}

// Throw is a stress roll to be made.
type Throw struct {
	By        Body
	What      string
	Modifier  explain.Sum
	BotchDice int
	// Fixed, if set, names why the total is the Modifier alone, with no die.
	Fixed string
	hint  string
	// Terse has Plus add to unnamed and not to the Modifier, for a throw whose working nobody will read.
	Terse   bool
	unnamed int
}

// Throw is a roll with the botch dice that an Ability gives, or the usual one for none.
func (b Body) Throw(what string, modifier explain.Sum, ability string) Throw {
	n := b.Rules.Dice.BotchDice
	if ability != "" && ability != crossbow && b.ability(ability) == nil {
		n += b.Rules.Dice.Unskilled
	}
	if slices.Contains(b.Virtues, cautious+ability) {
		n += b.Rules.Dice.Cautious
	}
	return Throw{By: b, What: what, Modifier: modifier, BotchDice: n}
}

// ActionThrow is a Throw of a Characteristic and any Ability, less wounds, Fatigue and, on Perception, a helmet.
func (b Body) ActionThrow(what string, c Characteristic, ability string) Throw {
	skill := b.AbilityScore(ability)
	if ability == Ride {
		skill = b.RideScore()
	}
	sum := slices.Concat(b.Score(c), skill, b.Penalty())
	if c == Per {
		sum = sum.Add("helmet", b.Armour.Rate(b.Rules).Perception)
	}
	return b.Throw(what, sum, ability)
}

// WeaponThrow is a Throw with a weapon. Typed scores have their Ability in them, so they are never unskilled.
func (b Body) WeaponThrow(what string, modifier explain.Sum, w Arm) Throw {
	ability := b.abilityFor(w)
	if w.Typed != nil && b.ability(ability) == nil {
		ability = ""
	}
	return b.Throw(what, modifier, ability)
}

// Plus is the throw with one more term.
func (t Throw) Plus(label string, value int) Throw {
	t.Add(label, value)
	return t
}

// Add is Plus in place.
func (t *Throw) Add(label string, value int) {
	if t.Terse {
		t.unnamed += value
	} else if value != 0 {
		t.Modifier = t.Modifier.Add(label, value)
	}
}

// AddPenalty takes the thrower's wounds, Bruises and Fatigue off the throw.
func (t *Throw) AddPenalty() {
	for _, term := range t.By.penaltyTerms() {
		t.Add(term.Label, term.Value)
	}
}

// Encumbered is the throw less Encumbrance.
func (t Throw) Encumbered() Throw {
	t.Modifier = t.By.encumbered(t.Modifier)
	return t
}

func (t Throw) question(what string) ask.Question {
	return ask.Question{Who: t.By.Name, What: what, Hint: t.hint, Dice: dice.D(d10), Player: t.By.Player}
}

// Roll is a Throw that has been made.
type Roll struct {
	Throw
	// Die is what the stress die came to.
	Die, Botches int
}

// Sum is the roll with its working. A botch leaves at most zero.
func (r Roll) Sum() explain.Sum {
	if r.Fixed != "" {
		return r.Modifier
	}
	sum := explain.Of("die", r.Die).Join(r.Modifier)
	if r.Botches > 0 {
		botches := explain.Count(r.Botches, "botch", "botches")
		sum = append(sum, explain.Term{Label: "for " + botches, Value: r.Total() - sum.Total()})
	}
	return sum
}

// Total is what the roll came to.
func (r Roll) Total() int {
	total := r.Die + r.Modifier.Total() + r.unnamed
	if r.Botches > 0 {
		return min(total, 0)
	}
	return total
}

// RollStress makes stress rolls. Their first dice are asked together; then each is thrown again or checked for botches.
func (s *Scene) RollStress(throws ...Throw) []Roll { return s.rollStress(make([]Roll, 0, 2), throws) }

func (s *Scene) rollStress(rolls []Roll, throws []Throw) []Roll {
	rolls = slices.Grow(rolls, len(throws))
	for i := range throws {
		rolls = append(rolls, Roll{Throw: throws[i]})
	}
	s.throwFirstDice(rolls)
	for i := range rolls {
		if r := &rolls[i]; r.Fixed == "" {
			r.Die, r.Botches = s.finishStressDie(&r.Throw, r.Die)
		}
	}
	return rolls
}

// throwFirstDice gives each roll that has a die its first face.
func (s *Scene) throwFirstDice(rolls []Roll) {
	var questions []ask.Question
	for i := range rolls {
		switch r := &rolls[i]; {
		case r.Fixed != "":
		case !s.Told():
			r.Die = s.transcript.RollQuietly(dice.D(d10))
		default:
			// A replay knows a die by its title, so the modifier, which another die may change, goes in the hint.
			q := r.question(r.What)
			q.Hint = strings.TrimSuffix("at "+explain.Signed(r.Modifier.Total())+", "+r.hint, ", ")
			questions = append(questions, q)
		}
	}
	if questions == nil {
		return
	}
	faces := s.ask(questions...)
	for i := range rolls {
		if rolls[i].Fixed == "" {
			rolls[i].Die = faces[0].Pips
			faces = faces[1:]
		}
	}
}

// finishStressDie finishes a stress die from its first face: a 0 calls for botch dice, and each 1 doubles the next throw.
func (s *Scene) finishStressDie(t *Throw, face int) (die, botches int) {
	if face == d10 {
		return 0, s.countBotches(t)
	}
	times := 1
	for face == 1 && times < 1<<maxDoublings {
		times *= 2
		face = s.throwAgain(t, times)
	}
	return face * times, 0
}

func (s *Scene) throwAgain(t *Throw, times int) int {
	if !s.Told() {
		return s.transcript.RollQuietly(dice.D(d10))
	}
	q := t.question(t.What + " again")
	q.Hint = fmt.Sprintf("counting %d times", times)
	return s.ask(q)[0].Pips
}

func (s *Scene) countBotches(t *Throw) (botches int) {
	if !s.Told() {
		for range t.botchDice() {
			botches += s.transcript.RollQuietly(dice.D(d10)) / d10
		}
		return botches
	}
	q := t.question("botch die for " + t.What)
	q.Hint = "where 0 is a botch"
	for _, a := range s.ask(slices.Repeat([]ask.Question{q}, t.botchDice())...) {
		if a.Pips == d10 {
			botches++
		}
	}
	return botches
}

func (t Throw) botchDice() int { return min(max(t.BotchDice, 0), maxBotchDice) }

// RollSimple makes rolls of a simple die, and gives their working.
func (s *Scene) RollSimple(throws ...Throw) []explain.Sum {
	questions := make([]ask.Question, len(throws))
	sums := make([]explain.Sum, len(throws))
	for i, t := range throws {
		t.hint = "a simple die, where 0 is 10"
		questions[i] = t.question(t.What)
	}
	for i, a := range s.ask(questions...) {
		sums[i] = explain.Of("die", a.Pips).Join(throws[i].Modifier)
	}
	return sums
}

// OfferConfidence offers to spend Confidence on a roll that has been seen, wherever that would change its outcome.
// Muster proposes to spend it only if wanted.
func (s *Scene) OfferConfidence(r *Roll, wanted bool, outcome func(total int) string) {
	most := min(r.By.Confidence, r.By.ConfidencePoints)
	if r.Botches > 0 || r.Fixed != "" || most == 0 {
		return
	}
	step := r.By.Rules.Dice.Confidence
	last := outcome(r.Total())
	options := []ask.Option{{Value: "0", Label: "Spend none", About: explain.Capital(last)}}
	for n := 1; n <= most; n++ {
		if next := outcome(r.Total() + n*step); next != last {
			label := fmt.Sprintf("Spend %d of %d", n, r.By.ConfidencePoints)
			options = append(options, ask.Option{Value: strconv.Itoa(n), Label: label, About: explain.Capital(next)})
			last = next
		}
	}
	if wanted && len(options) > 1 {
		options[0], options[1] = options[1], options[0]
	}
	n, _ := strconv.Atoi(s.Choose(r.By.Name, fmt.Sprintf("Confidence on %s of %d?", r.What, r.Total()), options...))
	r.By.ConfidencePoints -= n
	r.Throw = r.Plus("Confidence", n*step)
}

// Check makes a stress roll against an Ease Factor, and tells of it.
func (s *Scene) Check(t Throw, ease int) (roll Roll, made bool) {
	if s.Told() {
		t.hint = fmt.Sprintf("for a total of %d", ease)
	}
	roll = s.RollStress(t)[0]
	s.OfferConfidence(&roll, true, func(total int) string { return MadeOrFailed(total >= ease) })
	made = roll.Total() >= ease && roll.Botches == 0
	if s.Told() {
		s.Log("%s, %s: %s against %d, %s", t.By.Name, t.What, roll.Sum(), ease, MadeOrFailed(made))
	}
	return roll, made
}

// MadeOrFailed is the word for the result of a check.
func MadeOrFailed(made bool) string {
	if made {
		return "made"
	}
	return "failed"
}

// Passes makes a Check, and reports whether it was made.
func (s *Scene) Passes(t Throw, ease int) bool {
	_, made := s.Check(t, ease)
	return made
}

// Chance is one total that a throw can come to, and how likely that is.
type Chance struct {
	Total       int
	Probability float64
	Botch       bool
}

// Chances lists every way that the throw can fall, before any Confidence.
func (t Throw) Chances() []Chance {
	modifier := t.Modifier.Total() + t.unnamed
	if t.Fixed != "" {
		return []Chance{{Total: modifier, Probability: 1}}
	}
	// A first face of 0 counts as 0, and botches unless every botch die misses its 0.
	chance := 1.0 / d10
	botch := (1 - math.Pow(0.9, float64(t.botchDice()))) / d10
	chances := []Chance{{min(modifier, 0), botch, true}, {Total: modifier, Probability: chance - botch}}
	highest := 9
	for doublings := range maxDoublings + 1 {
		for face := 2; face <= highest; face++ {
			chances = append(chances, Chance{Total: modifier + face<<doublings, Probability: chance})
		}
		// After a 1, a 0 counts as 10.
		highest = d10
		chance /= d10
	}

	return chances
}

// FatigueTest costs a level if it is failed, and two on a botch.
func (s *Scene) FatigueTest(b Body) {
	t := b.ActionThrow("Fatigue test", Sta, "").Encumbered()
	t.Modifier = t.Modifier.Join(b.VirtueBonus(func(v *rules.Virtue) int { return v.FatigueTest }))
	if roll, made := s.Check(t, b.Rules.Body.FatigueEase); !made {
		b.Fatigue += 1 + min(roll.Botches, 1)
		s.Log("%s is %s", b.Name, b.FatigueLevel().Name)
	}
}
