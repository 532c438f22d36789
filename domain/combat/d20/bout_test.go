package d20_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

// kind is a kind of fight.
type kind string

const (
	plot      kind = "on the plot"
	southSeas kind = "in a South Seas melee"
	osric     kind = "in an OSRIC melee"
)

var (
	everyKind    = []kind{plot, southSeas, osric}
	onThePlot    = []kind{plot}
	inMelees     = []kind{southSeas, osric}
	bySouthSeas  = []kind{plot, southSeas}
	standardSet  = must.Have(rules.Standard())
	fencingInAll = must.Have(standardSet.WithSwitches(map[string]string{"passes-in-osric": "on"}))
)

// scenario is a script for Ann against Bo, to be played in some kinds of fight or, with none named, in all.
// Each starts as a PC fighter of level 5 with 40 hit points, scores of 10, chain mail and a rapier, and so in either game
// hits on 11 and saves on 11. A line of the script is one of these:
//
//	Ann: rapier 11=15, damage 1d6=3; Bo: rapier 11    A round: all that each is asked, and who is asked first.
//	Bo has 37 hp, prone                               Hit points, conditions, grips, fate and time to live.
//	Ann uses Throw; Ann calls legs                    What she does in the next round, before any plain attack.
//	Ann cannot use Throw: a free hand                 A refusal.
//	Log: 12 feet                                      Something that has been logged.
//	The end                                           The fight is decided, and whoever gets no help dies.
//
// A roll is written as part of its name, then the face that it needs or its dice, then what it shows, which is 1 if not given.
// A choice is part of its question and the answer. {7|6} is 7 by the South Seas rules and 6 by OSRIC's,
// and a part in [square brackets] is only for the plot.
type scenario struct {
	name   string
	in     []kind
	given  []func(*bout)
	script []string
}

func (s scenario) kinds() []kind {
	if s.in == nil {
		return everyKind
	}
	return s.in
}

func (s scenario) with(edits ...func(*bout)) scenario {
	s.given = slices.Concat(s.given, edits)
	return s
}

func (s scenario) only(kinds []kind) scenario {
	s.in = kinds
	return s
}

func playAll(t *testing.T, scenarios ...scenario) {
	t.Helper()
	for _, s := range scenarios {
		for _, k := range s.kinds() {
			t.Run(s.name+" "+string(k), func(t *testing.T) {
				b := newBout(t, k)
				for _, edit := range s.given {
					edit(b)
				}
				b.begin()
				for _, line := range s.script {
					b.follow(line)
				}
			})
		}
	}
}

// entrant is Ann or Bo before the fight.
type entrant struct {
	d20.Candidate
	d20.Manner
	byMuster bool
}

// bout is a fight of any kind between Ann and Bo. Either duel or melee is set once it begins.
type bout struct {
	t       *testing.T
	kind    kind
	set     *rules.Set
	scene   d20.Scene
	ann, bo *entrant
	// Ann's initiative die is the better by lead in every round, unless boIsQuicker by as much.
	lead        int
	boIsQuicker bool

	duel  *duel.Duel
	melee *melee.Melee
	// technique and called are what Ann is to do next.
	technique, called string
	dice              dice.Generator
	log               string
}

func newBout(t *testing.T, k kind) *bout {
	b := &bout{t: t, kind: k, set: fencingInAll, lead: 3, dice: dice.Seeded(1), ann: newEntrant(1, "Ann"), bo: newEntrant(2, "Bo")}
	if k != osric {
		b.scene = d20.NewScene()
		b.scene.NoKnockdowns = true
	}
	return b
}

func newEntrant(id entity.ID, name string) *entrant {
	sheet := roster.New(name, roster.PC)
	sheet.ID = id
	sheet.Level = 5
	sheet.HP, sheet.MaxHP = 40, 40
	sheet.Armour = "Chain mail"
	e := &entrant{Candidate: d20.Candidate{Sheet: &sheet}}
	e.wield("rapier", "")
	return e
}

func (e *entrant) wield(main, off string) {
	arms := &e.Sheet.Arms
	arms.Weapon, arms.OffHand = main, off
	arms.Proficient = slices.DeleteFunc([]string{main, off}, func(name string) bool { return name == "" })
}

func (b *bout) succeed(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatalf("%v\n%s", err, b.log)
	}
}

func (b *bout) begin() {
	entrants := []*entrant{b.ann, b.bo}
	if b.kind != plot {
		b.melee = melee.New(0, "The melee")
		b.melee.Setup = melee.Setup{SouthSeas: b.kind == southSeas, Scene: b.scene}
		for side, e := range entrants {
			entered := melee.Entrant{Character: e.Sheet.ID, Side: melee.Side(side), Auto: e.byMuster, Manner: e.Manner}
			b.melee.Setup.Entrants = append(b.melee.Setup.Entrants, entered)
		}
		b.succeed(b.melee.Begin(func(id entity.ID) d20.Candidate { return entrants[id-1].Candidate }, b.set, "today"))
		return
	}
	b.duel = duel.New(0, "The duel")
	b.duel.Setup.Scene = b.scene
	for side, e := range entrants {
		b.duel.Setup.Sides[side] = duel.Entrant{Character: e.Sheet.ID, Manner: e.Manner}
		if e.byMuster {
			b.duel.Setup.Sides[side].Temperament = "bold"
		}
	}
	b.succeed(b.duel.Begin([2]d20.Candidate{b.ann.Candidate, b.bo.Candidate}, b.set, "today"))
	for _, side := range duel.Sides() {
		// Nobody reads the other's plot.
		b.duel.Fighter(side).Dueling = nil
	}
	b.proceed(nil)
}

func (b *bout) fighter(name string) *d20.Fighter {
	side := slices.Index([]string{"Ann", "Bo"}, name)
	if b.kind == plot {
		return &b.duel.Fighter(duel.Side(side)).Fighter
	}
	return &b.melee.State.Fighters[side].Fighter
}

// proceed plays on, and gives the questions that then wait.
func (b *bout) proceed(replies ask.Replies) *ask.Pending {
	source := ask.Source{Dice: &b.dice, Mode: ask.AllThrown, Replies: replies}
	if b.kind == plot {
		b.succeed(b.duel.Proceed(source))
		b.note(b.duel.TakeEntries())
		return b.duel.Pending
	}
	b.succeed(b.melee.Proceed(source))
	b.note(b.melee.TakeEntries())
	return b.melee.Pending
}

func (b *bout) note(entries []combat.LogEntry) {
	for _, e := range entries {
		b.log += strings.Join(append([]string{e.Text}, e.Lines...), "\n  ") + "\n"
	}
}

var (
	byGame   = regexp.MustCompile(`\{(.*?)\|(.*?)\}`)
	plotOnly = regexp.MustCompile(`\[(.*?)\]`)
)

// forKind resolves the braces and brackets in a line of a script.
func forKind(line string, k kind) string {
	switch k {
	case plot:
		return plotOnly.ReplaceAllString(byGame.ReplaceAllString(line, "$1"), "$1")
	case southSeas:
		return plotOnly.ReplaceAllString(byGame.ReplaceAllString(line, "$1"), "")
	}
	return plotOnly.ReplaceAllString(byGame.ReplaceAllString(line, "$2"), "")
}

// follow plays or checks one line of a script.
func (b *bout) follow(line string) {
	line = forKind(line, b.kind)
	first, rest, _ := strings.Cut(line, " ")
	verb, object, _ := strings.Cut(rest, " ")
	switch {
	case first == "Log:":
		must.Contain(b.t, b.log, rest)
	case line == "The end" && b.kind == plot:
		b.succeed(b.duel.Close())
	case line == "The end":
		b.succeed(b.melee.Close())
	case line == "" || strings.HasSuffix(first, ":"):
		b.playRound(line)
	case verb == "has":
		must.Equal(b.t, first+", after\n"+b.log, describe(b.fighter(first)), object)
	case verb == "uses":
		b.technique = object
	case verb == "calls":
		b.called = object
	case verb == "cannot":
		technique, reason, _ := strings.Cut(strings.TrimPrefix(object, "use "), ": ")
		err := b.tryTechnique(technique)
		must.Fail(b.t, err, d20.ErrNotAllowed)
		must.Tell(b.t, err, reason)
	default:
		b.t.Fatalf("%q is no line of a script", line)
	}
}

func describe(f *d20.Fighter) string {
	parts := []string{fmt.Sprintf("%d hp", f.HP)}
	if f.Subdual > 0 {
		parts = append(parts, fmt.Sprintf("%d subdual", f.Subdual))
	}
	for _, c := range f.Conditions {
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%s x%d", c.ID, c.Stacks), " x1"))
	}
	for _, h := range f.Hands() {
		if h.Grip != "" {
			parts = append(parts, h.Weapon.Name+" "+string(h.Grip))
		}
	}
	if f.Fate != "" {
		parts = append(parts, string(f.Fate))
	}
	if f.Countdown != nil {
		parts = append(parts, f.Countdown.String())
	}
	return strings.Join(parts, ", ")
}

// tryTechnique has Ann try a technique in a copy of the next round.
func (b *bout) tryTechnique(name string) error {
	if b.kind == plot {
		return b.duel.Clone().Declare(0, func(declared *duel.Declaration) { declared.Technique = name })
	}
	trial := *b
	trial.melee = b.melee.Clone()
	trial.openRound()
	_, err := trial.melee.GiveOrder(melee.Order{Move: melee.Technique, Item: name})
	return err
}

// openRound plays a round as far as its first question after the initiative.
func (b *bout) openRound() *ask.Pending {
	if b.kind == plot {
		b.setPlots()
	} else {
		b.succeed(b.melee.PlayRound())
	}
	pending := b.proceed(nil)
	if pending == nil || pending.Open[0].What != "initiative" {
		return pending
	}
	// The lower die is the better in the South Seas, and the higher in OSRIC.
	faces := []string{"1", fmt.Sprint(1 + b.lead)}
	if b.boIsQuicker != (b.kind == osric) {
		slices.Reverse(faces)
	}
	return b.proceed(ask.Replies{pending.Open[0].Key: faces[0], pending.Open[1].Key: faces[1]})
}

// setPlots has each stand fast and guess one step wide, which adds nothing to hit.
func (b *bout) setPlots() {
	b.succeed(b.duel.Declare(0, func(declared *duel.Declaration) {
		declared.Technique = cmp.Or(b.technique, declared.Technique)
		declared.Called = b.called
	}))
	b.technique, b.called = "", ""
	b.duel.Fighter(0).Plot, b.duel.Fighter(1).Plot = nil, nil
	for _, side := range duel.Sides() {
		b.succeed(b.duel.SetPlot(side, duel.Plot{Position: "Stand Fast", Guess: "Press"}))
	}
}

// playRound plays a round, in which exactly what a line of the script says must be asked.
func (b *bout) playRound(line string) {
	expected := map[string][]string{}
	for part := range strings.SplitSeq(line, "; ") {
		if who, questions, has := strings.Cut(part, ": "); has {
			expected[who] = strings.Split(questions, ", ")
		}
	}
	firstAsked, _, _ := strings.Cut(line, ":")
	pending := b.openRound()
	for b.roundGoesOn(pending) {
		if pending == nil {
			b.giveOrder()
			pending = b.proceed(nil)
			continue
		}
		q := pending.Open[0]
		if len(expected[q.Who]) == 0 || firstAsked != "" && q.Who != firstAsked {
			b.t.Fatalf("%q (%s) is asked out of turn in %q, after\n%s%s", q.Title(), q.Hint, line, b.log, pending.Notes)
		}
		firstAsked = ""
		answer := b.answerTo(q, expected[q.Who][0])
		expected[q.Who] = expected[q.Who][1:]
		pending = b.proceed(ask.Replies{q.Key: answer})
	}
	must.Equal(b.t, "what was never asked, after\n"+b.log, slices.Concat(expected["Ann"], expected["Bo"]), nil)
	if pending != nil {
		// A melee asks for the next round's initiative at once.
		b.melee.Stage = melee.Ready
		b.melee.Pending = nil
	}
}

func (b *bout) roundGoesOn(pending *ask.Pending) bool {
	if pending != nil {
		return pending.Open[0].What != "initiative"
	}
	return b.kind != plot && b.melee.Actor() != nil
}

// answerTo checks a question against what the script expects, and gives the script's answer.
func (b *bout) answerTo(q ask.Question, expected string) string {
	name, answer, _ := strings.Cut(expected, "=")
	fits := strings.Contains(q.What, name)
	if !q.IsChoice() {
		at := strings.LastIndex(name, " ")
		figure := name[at+1:]
		needed, _, _ := strings.Cut(q.Hint, " ")
		fits = at > 0 && strings.Contains(q.What, name[:at]) && figure == cmp.Or(needed, q.Dice.String())
	}
	if !fits {
		b.t.Fatalf("got the question %q (%s, %s), want %q, after\n%s", q.Title(), q.Dice, q.Hint, expected, b.log)
	}
	return cmp.Or(answer, "1")
}

// giveOrder has the fighter whose turn it is get up, or do what the script has said, or attack, or else end the turn.
func (b *bout) giveOrder() {
	orders := []melee.Order{{Move: melee.Stand}, {Move: melee.Attack}, {Move: melee.Pass}}
	if b.melee.Actor().Name == "Ann" && b.technique != "" {
		orders = []melee.Order{{Move: melee.Technique, Item: b.technique}}
		b.technique = ""
	} else if b.melee.Actor().Name == "Ann" && b.called != "" {
		orders = []melee.Order{{Move: melee.Attack, Called: b.called}}
		b.called = ""
	}
	var err error
	for _, o := range orders {
		if _, err = b.melee.GiveOrder(o); err == nil {
			return
		}
	}
	b.succeed(err)
}
