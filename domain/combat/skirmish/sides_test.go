package skirmish

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/entity"
	"muster/domain/must"
)

func TestThreeSidesFightUntilOneIsLeft(t *testing.T) {
	f := newField(t).add(0, "A: Brawl=1").add(1, "B: Brawl=1").add(2, "C: Brawl=1")
	f.Setup.AddSide()
	f.begin("initiative=9 6 3")
	f.do("A yield", "")
	f.turn("1 B")
	must.Equal(t, "whom B goes for", f.Party(f.Proposal().Target).Name, "C")
	f.do("B yield", "")
	f.over("The others held the field in round 1.")
}

func TestASideMayWaitForItsLatecomers(t *testing.T) {
	f := newField(t).add(0, "A: Brawl=1").add(2, "C: Brawl=1")
	f.Setup.AddSide()
	f.begin("initiative=9 3").turn("1 A")

	lone := newField(t).add(2, "C: Brawl=1")
	lone.Setup.AddSide()
	err := lone.Begin(lone.recruits, lone.Rules, "")
	must.Fail(t, err, ErrNotAllowed)
	must.Tell(t, err, "the side of The company")
}

func TestALatecomerMakesASideOfTheirOwn(t *testing.T) {
	f := newField(t).add(0, "A: Brawl=1").add(1, "B: Brawl=1").begin("initiative=4 3")
	arrive := func(side Side, who string) error {
		must.Succeed(t, f.Reinforce(Recruit{Entrant: Entrant{Side: side}, People: []Person{f.person(who)}}))
		return f.Normalise()
	}
	must.Succeed(t, arrive(2, "Wolf: Brawl=3"))
	f.do("B yield", "")
	f.do("A end-turn", "initiative=2")
	f.ladder("A 4 +0, Wolf 2 +0")
	must.Succeed(t, arrive(3, "Bear: Brawl=3"))
	must.Equal(t, "the sides", strings.Join(f.Setup.Sides, ", "), "The company, The foe, Wolf, Bear")
	must.Fail(t, arrive(4, "Boar: Brawl=3"), entity.ErrOutOfRange)
}

func TestATurncoatEndsTheFight(t *testing.T) {
	f := pair(t, "A: Brawl=1", "B: Brawl=1")
	must.Succeed(t, f.OverruleParty(f.party("B").ID, PartyRuling{Side: 0, Die: 9}, "bribed"))
	f.play("")
	f.over("The company held the field in round 1.")
}

func TestDroppingASideKeepsTheRestOnTheirs(t *testing.T) {
	u := Setup{Sides: []string{"a", "b", "c"}, Entrants: []Entrant{{ID: 1}, {ID: 2, Side: 1}, {ID: 3, Side: 2}}}
	u.DropSide(1)
	must.Equal(t, "the set-up", fmt.Sprint(u.Sides, u.Entrants), "[a c] [{1 0 false false} {3 1 false false}]")
}

func TestAMagusKeepsOutOfTheMeleeWhileAFriendFights(t *testing.T) {
	f := newField(t).add(0, "Magus: Brawl=1", "Grog: Brawl=1").add(1, "Foe: Brawl=1")
	f.recruits[0].People[0].Sheet.Magus = true
	f.begin("initiative=9 6 3")
	must.Equal(t, "with a grog at hand", f.Proposal().Deed, EndTurn)
	must.Equal(t, "as the GM is offered it", f.ProposalToGM(f.Party(f.State.Turn)).Deed, Cast)
	f.do("Grog yield", "")
	must.Equal(t, "left alone", f.Proposal().Deed, Attack)
}
