package school_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/school"
)

func TestEachTierNeedsTwoOfTheOneBelowHoweverItIsComeBy(t *testing.T) {
	p := member(t)
	for _, rung := range [][4]string{
		{handshake, reverence, display, "2 Basic Passes"},
		{display, accolade, sundown, "2 Difficult Passes"},
		{sundown, courtesy, sentence, "2 Master Strokes"},
	} {
		p.knows(rung[0])
		for _, act := range []school.Act{school.Begin, school.RecordKnown, school.StealPass} {
			p.barred(on(act, rung[2]), rung[3]+" mastered, and Ann has 1: master 1 more first")
		}
		p.knows(rung[1])
		must.Equal(t, "bars to "+rung[2], p.Refusals(p.subject(rung[2])), nil)
	}
}

func TestNoTierOutnumbersTheOneBelowAndStolenPassesCountOnceMastered(t *testing.T) {
	p := member(t, handshake, reverence, display, accolade)
	p.do(on(school.StealPass, sting), "understanding=1")
	p.barred(on(school.Begin, standoff), "more Difficult Passes than Basic Passes")
	p.levelUp("mastering=1")
	p.do(on(school.Begin, standoff))
}

func TestAPassWhoseRungIsTakenMeanwhileWaitsForRoom(t *testing.T) {
	p := member(t, handshake, reverence, display)
	p.do(on(school.Begin, standoff))
	p.knows(accolade)
	p.wait(30, "learning=1")
	p.wantStanding(standoff, "Waiting for room on the ladder")
	p.knows(force)
	p.want(standoff, school.Mastered)
}

func TestAPassThatOthersStandOnCannotBeStruckOut(t *testing.T) {
	p := member(t, handshake, reverence, slice, display)
	p.do(on(school.StrikeOut, slice))
	p.wantSlots(5)
	p.barred(on(school.StrikeOut, handshake), "Difficult Passes stand on")
	p.do(on(school.StrikeOut, display))
	p.do(on(school.StrikeOut, handshake))
}
