package ask

import (
	"testing"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
)

var (
	gmDie     = Question{Key: "gm", Who: "Orcs", What: "battle roll", Dice: dice.D(100)}
	playerDie = Question{Key: "player", Who: "Ann", What: "wounds", Dice: dice.Expr{Count: 2, Sides: 6, Plus: 1}, Player: true}
	choice    = YesNo("choice", "Ann", "press on?", true)
)

func source(mode Mode, replies Replies, script *Script) Source {
	return Source{Dice: new(dice.Seeded(1)), Mode: mode, Replies: replies, Script: script}
}

func TestTheModeSaysWhichQuestionsWaitAndTheyWaitTogether(t *testing.T) {
	for mode, want := range map[Mode][]Question{
		MusterRolls: {choice}, PlayersThrow: {playerDie, choice}, AllThrown: {gmDie, playerDie, choice},
	} {
		run := Resume(nil, source(mode, nil, nil))
		_, err := run.Ask(gmDie, playerDie, choice)
		must.Fail(t, err, ErrWaiting)
		must.Equal(t, string(mode), run.Pending().Open, want)
	}
}

func TestASecondRunKeepsEarlierAnswersAndRollsNothingTwice(t *testing.T) {
	first := Resume(nil, source(PlayersThrow, nil, nil))
	rolled, _ := first.Ask(gmDie, playerDie)
	s := source(PlayersThrow, Replies{"player": "6 3"}, nil)
	answers := must.Have(Resume(first.Pending().Answers, s).Ask(gmDie, playerDie))
	must.Equal(t, "the GM's die", answers[0], Answer{Question: gmDie, Pips: rolled[0].Pips})
	must.Hold(t, "nothing is rolled", *s.Dice == dice.Seeded(1))
	must.Equal(t, "the player's dice", answers[1].String(), "Ann: wounds, 2d6+1: 10 (thrown)")
}

func TestABlankReplyLeavesTheAnswerToMuster(t *testing.T) {
	answers := must.Have(Resume(nil, source(AllThrown, Replies{"gm": " ", "choice": ""}, nil)).Ask(gmDie, choice))
	must.Hold(t, "Muster rolls and proposes", answers[0].Pips > 0 && !answers[0].Thrown && answers[1].Yes())
}

func TestABadReplyNamesItsQuestion(t *testing.T) {
	_, err := Resume(nil, source(AllThrown, Replies{"gm": "101"}, nil)).Ask(playerDie, gmDie)
	must.Tell(t, err, "Orcs: battle roll: a d100 shows 1 to 100, not 101")
	must.Fail(t, choice.Check("maybe"), entity.ErrNotOneOf)
	must.Succeed(t, choice.Check("no"))
	must.Succeed(t, gmDie.Check(""))
}

func TestAnAnswerThatNoLongerFitsIsAskedAgainAndSaysSo(t *testing.T) {
	changed := gmDie
	changed.Dice = dice.D(20)
	run := Resume([]Answer{{Question: gmDie, Pips: 77}, {Question: playerDie, Pips: 5}}, source(AllThrown, nil, nil))
	_, err := run.AskOne(changed)
	must.Fail(t, err, ErrWaiting)
	must.Equal(t, "the notes", run.Pending().Notes, []string{"Things have changed, so this is asked again: Orcs: battle roll."})
	must.Equal(t, "the answers kept", run.Pending().Answers, []Answer{{Question: playerDie, Pips: 5}})
}

func TestAScriptGivesAFaceADieThenMusterRollsAndProposes(t *testing.T) {
	script := &Script{Faces: []string{"6", "3"}}
	constant := Question{Dice: dice.Expr{Plus: 1}}
	answers := must.Have(Resume(nil, source(AllThrown, nil, script)).Ask(constant, playerDie, gmDie, choice))
	must.Equal(t, "the totals", []int{answers[0].Total(), answers[1].Total()}, []int{1, 10})
	must.Hold(t, "Muster rolls the rest", answers[2].Pips > 0 && !answers[2].Thrown)
	must.Hold(t, "the proposal is taken", len(script.Proposed) == 1 && script.Proposed[0].Yes())
	must.Succeed(t, script.Spent())
	must.Tell(t, (&Script{Faces: []string{"4", "5"}}).Spent(), "2 dice were unused: 4, 5")
}

func TestAScriptGivesAFaceToEveryDieOfAMixedOrKeptThrow(t *testing.T) {
	script := &Script{Faces: []string{"4", "9", "2", "6", "1", "5"}}
	answers := must.Have(Resume(nil, source(MusterRolls, nil, script)).Ask(
		Question{Key: "mixed", Dice: must.Have(dice.Parse("1d4+1d10+1"))}, Question{Key: "kept", Dice: must.Have(dice.Parse("4d6kh3"))}))
	must.Equal(t, "totals", [2]int{answers[0].Total(), answers[1].Total()}, [2]int{14, 13})
	must.Succeed(t, script.Spent())
}
