package school_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

func TestACourseWaitsWhileItsPupilIsAwayAndResumesByItself(t *testing.T) {
	p := member(t)
	p.do(on(school.Begin, force))
	p.wait(10)
	p.do(on(school.GoAway, ""))
	p.wait(100)
	p.wantStanding(force, "On hold with 20 days to go")
	must.Equal(t, "waiting for the GM", p.waiting(), nil)
	p.refused(on(school.Resume, force), school.ErrOutOfPlay)
	p.refused(on(school.Begin, slice), school.ErrOutOfPlay)
	p.refused(on(school.GoAway, ""), school.ErrAlreadyDone)
	p.do(on(school.ComeBack, ""))
	p.wait(19)
	p.wait(1, "learning=1")
	p.want(force, school.Mastered)
	p.refused(on(school.ComeBack, ""), school.ErrNotApplicable)
}

func TestComingBackLeavesACourseThatTheGMPaused(t *testing.T) {
	p := member(t)
	p.do(on(school.Begin, force))
	p.do(on(school.Pause, ""))
	p.do(on(school.GoAway, ""))
	p.do(on(school.ComeBack, ""))
	p.wantStanding(force, "Paused with 30 days to go")
}

func TestOneTakenCaptiveWhileAwayResumesOnceFreeAndBack(t *testing.T) {
	p := member(t)
	p.do(on(school.Begin, force))
	p.do(on(school.GoAway, ""))
	p.Sheet.Status = roster.Captive
	p.do(on(school.ComeBack, ""))
	p.wait(5)
	p.Sheet.Status = roster.Active
	p.UpdateStudies()
	p.wantStanding(force, "Training until 6 Thaw 1")
}
