package skirmish

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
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

func (f *field) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// person reads "Name: sheet", with any horse after " | ". A name that ends in * is a PC's.
func (f *field) person(text string) Person {
	text, horse, rides := strings.Cut(text, " | ")
	name, sheet, _ := strings.Cut(text, ": ")
	f.people++
	p := Person{Sheet: sagatest.Sheet(f.TB, f.Rules, sheet)}
	p.Name, p.Player = strings.CutSuffix(name, "*")
	if p.Sheet.Character = entity.ID(f.people); rides {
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
	r := Recruit{Entrant: Entrant{Side: side}, Band: &saga.Group{Name: name, Training: saga.Training{Seasons: seasons}}}
	for _, text := range people {
		r.People = append(r.People, f.person(text))
	}
	r.Band.Vanguard, r.Band.Leader = r.People[0].Sheet.Character, r.People[len(people)-1].Sheet.Character
	f.recruits = append(f.recruits, r)
	return f
}

func (f *field) begin(faces string) *field {
	f.Helper()
	f.must(f.Begin(f.recruits, f.Rules, ""))
	f.play(faces)
	return f
}

// play answers the skirmish's questions from a list of faces and choices, in the order asked. A choice is written "=value".
func (f *field) play(answers string) {
	f.Helper()
	left, replies := strings.Fields(answers), ask.Replies{}
	for {
		f.must(f.Proceed(ask.Source{Mode: ask.AllThrown, Replies: replies}))
		if f.Pending == nil {
			break
		}
		replies = ask.Replies{}
		for _, q := range f.Pending.Open {
			if len(left) == 0 || strings.HasPrefix(left[0], "=") != q.IsChoice() {
				f.Fatalf("%s is asked, with %v left of %q\n%s", q.Title(), left, answers, strings.Join(f.Pending.Notes, "\n"))
			}
			replies[q.Key], left = strings.ReplaceAll(strings.TrimPrefix(left[0], "="), "_", " "), left[1:]
		}
	}
	f.told = ""
	for _, e := range f.TakeEntries() {
		f.told += strings.Join(append([]string{e.Text}, e.Lines...), "\n") + "\n"
	}
	if len(left) > 0 {
		f.Fatalf("%v were not asked for\n%s", left, f.told)
	}
}

func (f *field) party(name string) *Party {
	f.Helper()
	p, err := entity.Find("party", name, f.State.Parties, func(p *Party) string { return p.Name })
	f.must(err)
	return p
}

func (f *field) fighter(name string) *Fighter {
	f.Helper()
	found, err := entity.Find("fighter", name, f.State.Fighters, func(f *Fighter) string { return f.Name })
	f.must(err)
	return found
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

// do gives an order, and checks that its log has some phrases.
func (f *field) do(order, answers string, phrases ...string) {
	f.Helper()
	f.must(f.Give(f.order(order)))
	f.play(answers)
	for _, phrase := range phrases {
		if !strings.Contains(f.told, phrase) {
			f.Fatalf("%s: no %q in:\n%s", order, phrase, f.told)
		}
	}
}

func (f *field) pass(names ...string) {
	f.Helper()
	for _, name := range names {
		f.do(name+" end-turn", "")
	}
}

func (f *field) refuses(order, why string) {
	f.Helper()
	if err := f.Clone().Give(f.order(order)); !strings.Contains(fmt.Sprint(err), why) {
		f.Fatalf("%s: got %v, want %q", order, err, why)
	}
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
	o, _, err := f.Complete(f.order(order))
	f.must(err)
	p, _ := f.Prospect(o)
	if got := fmt.Sprint(p.Attack.Total(), " ", p.Guard, " ", p.Defence.Total()); got != want {
		f.Fatalf("%s: got %s, want %s\n%s\n%s", order, got, want, p.Attack, p.Defence)
	}
}

func (f *field) engaged(x, y string) bool { return slices.Contains(f.party(x).Engaged, f.party(y).ID) }

func (f *field) situate(name string, g Situation) {
	f.Helper()
	f.must(f.SetPosition(f.party(name).ID, g))
}

func (f *field) over(verdict string) {
	f.Helper()
	must.Equal(f.TB, "the end", fmt.Sprint(f.Phase == combat.Over, " ", f.Verdict()), "true "+verdict)
}

// pair is two people, of whom A acts first.
func pair(t *testing.T, a, b string, switches ...string) *field {
	t.Helper()
	return newField(t, switches...).add(0, a).add(1, b).begin("1 2 9")
}

func sceneOf(source ask.Source) *saga.Scene { return saga.NewScene(ask.Resume(nil, source), "") }
