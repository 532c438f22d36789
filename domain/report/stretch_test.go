package report_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/school"
)

const guardID = rookID + 1

func (w *watched) candidate(id entity.ID) d20.Candidate {
	return d20.Candidate{Sheet: w.Characters.Get(id)}
}

// playBrawl has a guard of 3 hit points join Rook after the round of playSting. In the melee, Ann drops something heavy on both
// and fells the guard, and Rook makes Swift Sting again.
func (w *watched) playBrawl(editGuard func(*roster.Character)) *melee.Melee {
	guard := w.add("Guard", roster.NPC)
	guard.HP = 3
	editGuard(guard)
	m := melee.TakeOver(must.Have(w.playSting().Handover()), w.candidate, w.rules)
	w.RemoveFight(watchedFight)
	w.fight = m
	w.do(m.Join(w.candidate(guardID), 1, w.rules))
	w.do(m.PlayRound(), "initiative=1 5 9")
	_, err := m.GiveOrder(melee.Order{Move: melee.Stunt, Item: string(d20.LetFall), Target: guardID, Near: []entity.ID{rookID}})
	w.do(err, "aiming=20", "Guard: save=1", "damage=5", "Rook: save=20")
	_, err = m.GiveOrder(melee.Order{Move: melee.Attack, Target: annID, Pass: "Swift Sting"})
	must.Succeed(w, err)
	w.do(m.PlayOutRound(), "attack=19", "damage=2")
	return m
}

// playLastTwo follows playBrawl with a round on the plot in which both miss.
func (w *watched) playLastTwo(editGuard func(*roster.Character)) {
	d := duel.TakeOver(must.Have(w.playBrawl(editGuard).Handover()), w.Characters.Get)
	w.RemoveFight(watchedFight)
	w.fight = d
	w.do(nil)
	w.do(d.PlayRound(map[duel.Side]duel.Plot{0: {Position: "Jump", Guess: "Duck"}, 1: {Position: "Duck", Guess: "Press"}}),
		"reading=20 20", "initiative=1 9", "attack=1 1")
}

func TestAMeleeThatBeganOnThePlotIsToldInTheWordsOfEach(t *testing.T) {
	w := newWatched(t, asHeIs)
	m := w.playBrawl(asHeIs)
	gms := docText(must.Have(report.Melee(m, w.log, report.Copy{})))
	for _, paper := range []string{gms, w.paper()} {
		must.Contain(t, paper, "South Seas melee to yielding · Open ground", "Round by round, on the plot", "Round by round, in the melee",
			"Ann: Press, no defence; normal attack at Duck", "Initiative: Ann acts first.", "Guard joins the fight.",
			"Ann acts first.", "Ann brings something heavy down on Guard: Guard is down.")
	}
	must.Contain(t, gms, "Rook made Swift Sting with the rapier.", "Rook makes Swift Sting for 2 against Ann.")
	must.Contain(t, w.window(report.InWords), "Rook makes a secret pass for 2 against Ann.", "Guard joins the fight.")
	must.Lack(t, w.views(), "Swift Sting", "Secret passes shown", "needing")

	w.Studies.Put(&school.Study{ID: 50, Character: annID, Kind: school.Pass, Name: "Swift Sting", State: school.Practising})
	must.Contain(t, w.paper(), "Rook made Swift Sting with the rapier.", "Rook makes Swift Sting for 2 against Ann.")
}

func TestADuelThatEndsAMeleeKeepsItsFallen(t *testing.T) {
	w := newWatched(t, asHeIs)
	w.playLastTwo(asHeIs)
	gms := docText(must.Have(report.Duel(w.fight.(*duel.Duel), w.log, report.Copy{})))
	must.Contain(t, gms, "out of the fight in the melee.", "Took 6 damage, leaving -3/40 hp.", "Dies unless saved.")
	must.Contain(t, w.paper(), "Guard joins the fight.", "heavy down on Guard", "Ann: Jump, no defence", "Ann misses.")
	must.Contain(t, w.window(report.InWords), "Guard Senseless", "Rook misses.")
	must.Lack(t, w.views(), "unseen", "-3/40", "Swift Sting")
}

func TestPCsWhoDuelAfterAMeleeAreShownNoWorking(t *testing.T) {
	w := newWatched(t, func(c *roster.Character) { c.Kind = roster.PC })
	w.playLastTwo(asHeIs)
	must.Contain(t, w.paper(), "Rook makes Swift Sting for 2 against Ann.")
	must.Lack(t, w.paper(), "needing")
}

func TestAHiddenFighterWhoHasFallenHasNoCardAndNoPanel(t *testing.T) {
	w := newWatched(t, asHeIs)
	w.playLastTwo(hide)
	must.Contain(t, w.paper(), "Ann brings something heavy down on someone unseen.")
	must.Lack(t, w.paper()+w.window(report.InFigures), "Guard", "Senseless", "joins")
}

func TestTheLaptopNeverShowsTheFallenInAHiddenDuelistsSeat(t *testing.T) {
	w := newWatched(t, hide)
	w.playLastTwo(asHeIs)
	laptop := report.PlayersDuel(&w.Campaign, w.fight.(*duel.Duel), w.log, report.InFigures)
	must.Equal(t, "the card", laptop.Cards[1], report.Card{Side: 1, Name: "Someone unseen"})
}
