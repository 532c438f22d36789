package skirmish

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/saga"
	"muster/domain/saga/sagatest"
)

// field is a skirmish played with exactly the dice that a test gives.
type field struct {
	testing.TB
	*Skirmish
	recruits []Recruit
	people   int
	// told is everything that the last order logged.
	told string
}

func newField(t testing.TB, switches ...string) *field {
	return &field{TB: t, Skirmish: &Skirmish{Name: "Test", Rules: sagatest.Rules(t, switches...), Setup: New(1, "").Setup}}
}

// person reads "Name: sheet", with any horse after " | ". A name that ends in * is a PC's.
func (f *field) person(text string) Person {
	text, horse, rides := strings.Cut(text, " | ")
	name, sheet, _ := strings.Cut(text, ": ")
	f.people++
	p := Person{Sheet: sagatest.Sheet(f.TB, f.Rules, sheet)}
	p.Name, p.Player = strings.CutSuffix(name, "*")
	p.Sheet.Character = entity.ID(f.people)
	if rides {
		p.Horse = new(f.person(horse))
	}
	return p
}

func (f *field) add(side Side, people ...string) *field {
	for _, text := range people {
		f.recruits = append(f.recruits, Recruit{Entrant: Entrant{Side: side}, People: []Person{f.person(text)}})
	}
	return f
}

// group has its first member as vanguard and its last as leader.
func (f *field) group(side Side, name string, seasons int, people ...string) *field {
	r := Recruit{Entrant: Entrant{Side: side}, Group: &saga.Group{Name: name, Training: saga.Training{Seasons: seasons}}}
	for _, text := range people {
		r.People = append(r.People, f.person(text))
	}
	r.Group.Vanguard = r.People[0].Sheet.Character
	r.Group.Leader = r.People[len(people)-1].Sheet.Character
	f.recruits = append(f.recruits, r)
	return f
}

// start begins the skirmish, which then has to roll Initiative.
func (f *field) start() *field {
	f.Helper()
	must.Succeed(f.TB, f.Begin(f.recruits, f.Rules, ""))
	return f
}

func (f *field) begin(replies string) *field {
	f.Helper()
	f.start().play(replies)
	return f
}

// playOut has Muster give the orders and roll the dice, to the end of the round or of the skirmish.
func (f *field) playOut(howFar func(*Skirmish) error, g *dice.Generator) {
	f.Helper()
	must.Succeed(f.TB, howFar(f.Skirmish))
	must.Succeed(f.TB, f.Proceed(ask.Source{Dice: g, Script: new(ask.Script)}))
}

// play answers the skirmish's questions in the order asked, from replies such as "attack=1 5, defense=9, grave=minor".
func (f *field) play(script string) {
	f.Helper()
	var left []string
	for reply := range strings.SplitSeq(script, ", ") {
		question, answers, _ := strings.Cut(reply, "=")
		for answer := range strings.FieldsSeq(answers) {
			left = append(left, question+"="+answer)
		}
	}
	must.Succeed(f.TB, f.Proceed(ask.Source{Mode: ask.AllThrown}))
	for f.Pending != nil {
		replies := ask.Replies{}
		for _, q := range f.Pending.Open {
			must.Hold(f.TB, "there is a reply for "+q.Title(), len(left) > 0)
			maps.Copy(replies, asktest.Reply(f.TB, q, left[0]))
			left = left[1:]
		}
		must.Succeed(f.TB, f.Proceed(ask.Source{Mode: ask.AllThrown, Replies: replies}))
	}
	f.told = ""
	for _, e := range f.TakeEntries() {
		f.told += strings.Join(append([]string{e.Text}, e.Lines...), "\n") + "\n"
	}
	must.Equal(f.TB, "the replies left after "+f.told, left, nil)
}

func (f *field) party(name string) *Party {
	return must.Have(entity.Find("party", name, f.State.Parties, func(p *Party) string { return p.Name }))
}

func (f *field) fighter(name string) *Fighter {
	return must.Have(entity.Find("fighter", name, f.State.Fighters, func(f *Fighter) string { return f.Name }))
}

// order reads "Who deed", then any of "at=Who", "with=x", "choice=x", "figure=n" and flags. An underscore is a space.
func (f *field) order(text string) Order {
	f.Helper()
	words := strings.Fields(text)
	o := Order{Party: f.party(words[0]).ID, Deed: Deed(words[1])}
	for _, word := range words[2:] {
		switch key, value, _ := strings.Cut(strings.ReplaceAll(word, "_", " "), "="); key {
		case "at":
			o.Target = f.party(value).ID
		case "with":
			o.With = value
		case "choice":
			o.Choice = value
		case "figure":
			o.Figure, _ = entity.ReadNumber(value)
		case "overrule":
			o.Overrule = new("")
		default:
			o.Flags = append(o.Flags, Flag(key))
		}
	}
	return o
}

// complete is an order with its particulars filled in.
func (f *field) complete(order string) Order {
	f.Helper()
	o, _, err := f.CompleteOrder(f.order(order))
	must.Succeed(f.TB, err)
	return o
}

// do gives an order, and checks that its log has some phrases.
func (f *field) do(order, replies string, phrases ...string) {
	f.Helper()
	must.Succeed(f.TB, f.GiveOrder(f.order(order)))
	f.play(replies)
	must.Contain(f.TB, f.told, phrases...)
}

func (f *field) pass(names ...string) {
	f.Helper()
	for _, name := range names {
		f.do(name+" end-turn", "")
	}
}

// refuses checks the reason that the GM is given against an order.
func (f *field) refuses(order, why string) {
	f.Helper()
	must.Tell(f.TB, f.Clone().GiveOrder(f.order(order)), why)
}

func (f *field) ladder(want string) {
	f.Helper()
	must.Equal(f.TB, "the ladder", strings.ReplaceAll(standings(f.Ladder()).String(), ";", ","), want)
}

func (f *field) turn(want string) {
	f.Helper()
	must.Equal(f.TB, "the turn", fmt.Sprint(f.State.Round, " ", f.Party(f.State.Turn).Name), want)
}

func (f *field) is(name, state string) {
	f.Helper()
	must.Equal(f.TB, name, f.FighterState(f.fighter(name)), state)
}

// scores checks the Attack and the defence that an order would be rolled with.
func (f *field) scores(order, want string) {
	f.Helper()
	p, _ := f.AttackOdds(f.complete(order))
	must.Equal(f.TB, fmt.Sprint(order, ": ", p.Attack, " against ", p.Defence),
		fmt.Sprint(p.Attack.Total(), " ", p.DefenceName, " ", p.Defence.Total()), want)
}

func (f *field) engaged(x, y string) bool { return slices.Contains(f.party(x).Engaged, f.party(y).ID) }

func (f *field) situate(name string, g Situation) {
	f.Helper()
	must.Succeed(f.TB, f.SetPosition(f.party(name).ID, g))
}

func (f *field) over(verdict string) {
	f.Helper()
	must.Equal(f.TB, "the phase", f.Phase, combat.Over)
	must.Equal(f.TB, "the verdict", f.Verdict(), verdict)
}

// pair is two people, of whom A acts first.
func pair(t *testing.T, a, b string, switches ...string) *field {
	t.Helper()
	return newField(t, switches...).add(0, a).add(1, b).begin("initiative=1 2 9")
}
