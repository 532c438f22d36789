package duel

import (
	"slices"
	"sync"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel/tactics"
	"muster/domain/rules"
)

// playbook remembers the matchups of one duel as they are solved. Every copy of the duel shares it, on any goroutine.
// It is never stored: a matchup's solution depends only on its key, so a new playbook comes to the same plots.
type playbook struct {
	board       *tactics.Board
	repertoires memo[[2]repertoire]
	plans       memo[plan]
}

// Equal tells a deep comparison, such as go-cmp's, that what has been worked out so far is no part of a duel.
func (*playbook) Equal(*playbook) bool { return true }

// memo is a table of what has been worked out, which goroutines can share. Two that miss at once both do the work.
type memo[T any] struct {
	mutex sync.RWMutex
	known map[string]*T
}

// mostRemembered bounds a memo's memory. One that is full starts afresh.
const mostRemembered = 2000

func (m *memo[T]) find(key []byte) *T {
	m.mutex.RLock()
	defer m.mutex.RUnlock()
	return m.known[string(key)]
}

func (m *memo[T]) keep(key []byte, value *T) *T {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.known == nil || len(m.known) >= mostRemembered {
		m.known = map[string]*T{}
	}
	m.known[string(key)] = value
	return value
}

// plan is a matchup solved for some straits. It never changes once made.
type plan struct {
	*tactics.Solution
	repertoires *[2]repertoire
	// options has the option of each of a side's forms.
	options [2][]*option
}

// openPlaybook gives the duel a playbook, if it has none, for its later copies to share.
func (d *Duel) openPlaybook() {
	if d.playbook == nil && d.Fighting() {
		d.playbook = &playbook{board: newBoard(d.Rules.Duel)}
	}
}

func newBoard(r *rules.Duel) *tactics.Board {
	b := &tactics.Board{TypicalMiss: tactics.MostSteps}
	plain, plainAllowed := r.AttackNumber(PlainAttack), false
	for i, position := range r.Positions {
		b.Ways[i] = 1 - position.Ahead
		for j, other := range r.Positions {
			b.Steps[i][j] = position.Steps(other)
		}
		b.TypicalMiss = min(b.TypicalMiss, slices.Max(b.Steps[i][:]))
		for j, form := range r.Attacks {
			b.Allows[i][j] = r.Allows(position, form.ID)
			b.BeatsPosition[j][i] = suits(form, &Plot{Position: position.Name})
		}
		plainAllowed = plainAllowed || b.Allows[i][plain]
	}
	// House rules that allow a plain attack nowhere might leave a duelist no plot at all.
	b.Allows[0][plain] = b.Allows[0][plain] || !plainAllowed
	for i, form := range r.Attacks {
		for j, defence := range r.Defences {
			for k, attack := range r.Attacks {
				b.Beats[i][j][k] = suits(form, &Plot{Defence: defence.ID, Attack: attack.ID})
			}
		}
	}
	return b
}

// plan is the solution for the duel as it stands. Once that is known, finding it allocates nothing.
func (d *Duel) plan() *plan {
	var room [keyRoom]byte
	now := d.straits()
	key := appendFlags(appendNumbers(d.appendMatchup(room[:0]), now.bands[0], now.bands[1]), now.sapping)
	key = appendWords(key, d.Fighter(0).Temperament, d.Fighter(1).Temperament)
	if known := d.playbook.plans.find(key); known != nil {
		return known
	}
	return d.playbook.plans.keep(key, d.playbook.solve(d.asMatchup(), now))
}

func (b *playbook) repertoiresOf(matchup *Duel) *[2]repertoire {
	key := matchup.appendMatchup(nil)
	if known := b.repertoires.find(key); known != nil {
		return known
	}
	return b.repertoires.keep(key, matchup.repertoires(b.board))
}

func (b *playbook) solve(matchup *Duel, now straits) *plan {
	rested := matchup.rested().asMatchup()
	stakes := rested.stakesIn(b.repertoiresOf(rested), now)
	p := &plan{repertoires: b.repertoiresOf(matchup)}
	game := &tactics.Game{Board: b.board, RoundWorth: (stakes[0].round + stakes[1].round) / 2}
	for _, s := range Sides() {
		v := valuer{straits: now, rules: matchup.Rules, stakes: &stakes[s], unguarded: matchup.Rules.DefenceNumber(d20.NoDefence)}
		game.Fencers[s], p.options[s] = v.fencer(&p.repertoires[s])
	}
	p.Solution = tactics.Solve(game, [2]*rules.Temperament{matchup.temperament(0), matchup.temperament(1)})
	return p
}

// valuer turns the odds of a side's options into their worth.
type valuer struct {
	straits
	rules     *rules.Fight
	stakes    *stakes
	unguarded int
}

// fencer values a repertoire, and lists the option of each form. Of the called shots it keeps only the best.
func (v valuer) fencer(r *repertoire) (fencer tactics.Fencer, options []*option) {
	var best, bestShot *option
	for i := range r.options {
		o := &r.options[i]
		if !v.allow(o) {
			continue
		}
		if best == nil || v.unopposed(o) > v.unopposed(best) {
			best = o
		}
		if r.declarations[o.declares].Called != "" && (bestShot == nil || v.unopposed(o) > v.unopposed(bestShot)) {
			bestShot = o
		}
	}
	fencer = tactics.Fencer{Reads: r.reads, Stake: v.stakes.victory}
	for steps := range fencer.Aim {
		var worth tactics.Worth
		for _, b := range best.blows {
			worth = v.after(worth, b.bySteps[steps])
		}
		fencer.Aim[steps] = v.total(worth)
	}
	options = make([]*option, 0, len(r.options))
	for i := range r.options {
		o := &r.options[i]
		if v.allow(o) && (r.declarations[o.declares].Called == "" || o.declares == bestShot.declares) {
			options = append(options, o)
		}
	}
	fencer.Forms = make([]tactics.Form, len(options))
	for i, o := range options {
		fencer.Forms[i] = v.form(o, &r.declarations[o.declares])
	}
	return fencer, options
}

func (v valuer) form(o *option, declared *Declaration) tactics.Form {
	f := tactics.Form{
		Defence: v.rules.DefenceNumber(o.plot.Defence), Attack: v.rules.AttackNumber(o.plot.Attack),
		Declares: o.declares, Waits: o.plot.ripostes(), Flair: flair(o.plot, declared),
	}
	f.Guard = f.Defence
	if o.plot.Attack == shieldPunch {
		f.Guard = tactics.OpenShield
	}
	for guard := range tactics.Guards {
		meets := guard
		for _, b := range o.blows {
			if b.plain[meets] == nil {
				break
			}
			f.Plain[guard] = v.after(f.Plain[guard], b.plain[meets])
			f.Suited[guard] = v.after(f.Suited[guard], b.suited[meets])
			if b.spendsGuard[meets] {
				meets = v.unguarded
			}
		}
	}
	return f
}

// flair is how much a duelist likes to try something for its own sake.
func flair(p Plot, declared *Declaration) int {
	switch {
	case p.Defence != d20.NoDefence:
		return 0
	case declared.Stunt != "":
		return 3
	case p.Attack == PlainAttack && declared.needsAttack(), p.Attack == shieldPunch, !wounds(p.Attack):
		return 1
	}
	return 0
}

// after adds a blow to the worth of those before it, which may have ended the duel.
func (v valuer) after(earlier tactics.Worth, o *outcome) tactics.Worth {
	fells := o.fells[v.stakes.foeBand]
	return tactics.Worth{
		Wins: earlier.Wins + float64((1-earlier.Wins)*fells),
		Gain: float64(earlier.Gain*(1-fells)) + float64((1-earlier.Wins)*v.stakes.gain(o)),
	}
}

func (v valuer) total(w tactics.Worth) float64 { return float64(w.Wins*v.stakes.victory) + w.Gain }

// unopposed is what an option's blows are worth against no defence.
func (v valuer) unopposed(o *option) float64 {
	var worth tactics.Worth
	for _, b := range o.blows {
		worth = v.after(worth, b.plain[v.unguarded])
	}
	return v.total(worth)
}
