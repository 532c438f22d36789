// Package randomplay plays a campaign at random, through the desk, for tests
// and benchmarks. Neither program uses it.
package randomplay

import (
	"errors"
	"math/rand/v2"
	"strconv"

	"muster/domain/ask"
	"muster/domain/desk"
	"muster/domain/entity"
)

// gm is a game master with no memory: what they do depends only on the campaign and their random numbers.
type gm struct {
	*desk.Desk
	*rand.Rand
}

func newGM(d *desk.Desk, seed, stream uint64) gm { return gm{d, rand.New(rand.NewPCG(seed, stream))} }

// move is one call on the desk, which may well be refused.
type move func() error

// subject is one part of the game.
type subject struct {
	// advance gets on with it sensibly, and answers any question that waits.
	advance func(gm) error
	// moves are whatever else could be tried now.
	moves func(gm) []move
}

var subjects = []subject{
	{gm.advanceBattle, gm.battleMoves},
	{gm.advanceDuel, gm.duelMoves},
	{gm.advanceMelee, gm.meleeMoves},
	{gm.advanceSaga, gm.sagaMoves},
	{gm.advanceSchool, func(g gm) []move { return append(g.schoolMoves(), g.timeMoves()...) }},
	{gm.makeSmallEdit, gm.rosterMoves},
	{gm.advanceHousehold, gm.householdMoves},
	{gm.advanceShowpiece, gm.showpieceMoves},
}

// Move makes the nth move of a seed's game, which is at most one commit. The
// same move on an equal campaign does the same. It needs some characters and
// armies to play with, as the sample has, and returns the desk's refusal, if any.
func Move(d *desk.Desk, seed uint64, n int) error {
	// Dwelling on a subject gets its procedures finished.
	return newGM(d, seed, uint64(n)).moveIn(subjects[(n/8)%len(subjects)])
}

// Dwell is like Move, but all of a seed's moves are in one part of the game.
func Dwell(d *desk.Desk, seed uint64, n int) error {
	return newGM(d, seed, uint64(n)).moveIn(subjects[seed%uint64(len(subjects))])
}

func (g gm) moveIn(s subject) error {
	switch roll := g.IntN(20); {
	case roll < 13:
		return s.advance(g)
	case roll < 18:
		return pick(g, s.moves(g))()
	case roll < 19:
		return errorOf(g.Undo())
	}
	if g.History().Redo != "" {
		return errorOf(g.Redo())
	}
	return g.SetDiceMode(pick(g, append(ask.Modes(), ask.AllThrown)))
}

// errorOf keeps only the error of a call.
func errorOf[T any](_ T, err error) error { return err }

// pick gives one of some things, or the zero value if there are none.
func pick[T any](g gm, things []T) (thing T) {
	if len(things) > 0 {
		thing = things[g.IntN(len(things))]
	}
	return thing
}

// pickID gives the id of one of some entities, or 0 if there are none.
func pickID[T entity.Entity](g gm, things []*T) entity.ID {
	if thing := pick(g, things); thing != nil {
		return (*thing).Key()
	}
	return 0
}

// latest gives the newest entity that passes a test, or nil.
func latest[T any](things []*T, wanted func(*T) bool) *T {
	for i := len(things) - 1; i >= 0; i-- {
		if wanted(things[i]) {
			return things[i]
		}
	}
	return nil
}

func (g gm) oneIn(n int) bool { return g.IntN(n) == 0 }

// reply answers some of the open questions, with a thrown die or by leaving it to Muster.
func (g gm) reply(open []ask.Question) ask.Replies {
	replies := ask.Replies{}
	for _, q := range open[:1+g.IntN(len(open))] {
		switch {
		case q.IsChoice():
			replies[q.Key] = pick(g, q.Options).Value
		case q.Dice.Count == 1 && q.Dice.IsPlain() && g.oneIn(2):
			replies[q.Key] = strconv.Itoa(1 + g.IntN(q.Dice.Sides))
		default:
			replies[q.Key] = ""
		}
	}
	return replies
}

// nowAndThen is a move that is made one time in three, and may be refused unnoticed.
func (g gm) nowAndThen(m move) move {
	return func() error {
		if g.oneIn(3) {
			_ = m() // play goes on without it
		}
		return nil
	}
}

// runAll makes moves in turn, and stops at the first refusal.
func runAll(moves ...move) error {
	for _, m := range moves {
		if err := m(); err != nil {
			return err
		}
	}
	return nil
}

// inOneStep makes moves as one commit, and stops at the first refusal.
func (g gm) inOneStep(moves ...move) error {
	return g.Together(func() error { return runAll(moves...) })
}

var errTooFew = errors.New("there are too few to fight")

// pickTwo gives two different things.
func pickTwo[T any](g gm, things []*T) (first, second *T, err error) {
	if len(things) < 2 {
		return nil, nil, errTooFew
	}
	i := g.IntN(len(things))
	offset := 1 + g.IntN(len(things)-1)
	return things[i], things[(i+offset)%len(things)], nil
}
