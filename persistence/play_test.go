package persistence

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/randomplay"
	"muster/domain/report"
	"muster/domain/rules"
	"muster/domain/sample"
)

var (
	seeds = flag.Uint64("seeds", 1, "how many games each test of random play plays")
	moves = flag.Int("moves", 300, "how many moves each game lasts")
)

// game is a desk on a real file.
type game struct {
	*desk.Desk
	t     *testing.T
	store *Store
	path  string
}

func openGame(t *testing.T, path string) *game {
	t.Helper()
	g := &game{t: t, path: path}
	g.reopen()
	t.Cleanup(func() { must.Succeed(t, g.store.Close()) })
	return g
}

// reopen takes a new store and desk, which know only what is in the file.
func (g *game) reopen() {
	g.t.Helper()
	if g.store != nil {
		must.Succeed(g.t, g.store.Close())
	}
	g.use(must.Have(Open(g.path)))
}

func (g *game) use(store *Store) {
	g.store = store
	g.Desk = must.Have(desk.Open(store, must.Have(rules.Standard())))
}

// emptyGame starts a campaign with nothing in it.
func emptyGame(t *testing.T, path string) *game {
	g := &game{t: t, path: path}
	g.use(create(t, path))
	t.Cleanup(func() { must.Succeed(t, g.store.Close()) })
	return g
}

func tempPath(t *testing.T) string { return filepath.Join(t.TempDir(), "war.muster") }

var sampleFile struct {
	sync.Once
	data []byte
}

// newGame starts the sample campaign.
func newGame(t *testing.T) *game {
	t.Helper()
	sampleFile.Do(func() {
		g := emptyGame(t, tempPath(t))
		must.Succeed(t, g.Initialise(func() error { return sample.Build(g.Desk) }))
		sampleFile.data = contents(g.path)
	})
	path := tempPath(t)
	must.Succeed(t, os.WriteFile(path, sampleFile.data, 0o600))
	return openGame(t, path)
}

// play makes some moves, of which any may be refused.
func (g *game) play(seed uint64, from, to int) *game {
	for n := from; n < to; n++ {
		_ = randomplay.Move(g.Desk, seed, n)
	}
	must.Succeed(g.t, g.store.Trouble())
	return g
}

func (g *game) whole() *campaign.Campaign { return randomplay.Whole(g.Desk) }

// papers composes every printout, for the GM and for the players.
func (g *game) papers() []report.Document {
	own := must.Have(randomplay.Printouts(g.Desk, report.Copy{}))
	return append(own, must.Have(randomplay.Printouts(g.Desk, report.PlayersCopy(g.Campaign())))...)
}

// rows is a campaign as its tables hold it, by table and id.
type rows map[string]string

// stored reads every row from the file, logs included.
func (g *game) stored() rows {
	g.t.Helper()
	all := rows{}
	g.eachRow(func(l layout, id entity.ID, row record) { all[fmt.Sprint(l.Table, " ", id)] = canonical(row.text()) })
	return all
}

func (g *game) eachRow(visit func(layout, entity.ID, record)) {
	for _, t := range tables {
		l := t.layout()
		var ids []entity.ID
		must.Succeed(g.t, g.store.db.Table(l.Table).Pluck("id", &ids).Error)
		for _, id := range ids {
			visit(l, id, must.Have(l.get(session{DB: g.store.db}, "main", id)))
		}
	}
}

// canonical writes JSON with its keys in order, since undoing may leave them in another.
func canonical(text []byte) string {
	if !isCompound(text) {
		return string(text)
	}
	members := splitMembers(text)
	for i, m := range members {
		members[i].value = []byte(canonical(m.value))
	}
	if text[0] == '{' {
		slices.SortFunc(members, func(a, b member) int { return strings.Compare(a.key, b.key) })
	}
	return string(joinMembers(text[0], members))
}

func (g *game) undoAll() {
	for g.History().Undo != "" {
		must.Have(g.Undo())
	}
}

func (g *game) redoAll() {
	for g.History().Redo != "" {
		must.Have(g.Redo())
	}
}

func eachSeed(t *testing.T, test func(t *testing.T, seed uint64)) {
	t.Parallel()
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { test(t, seed) })
	}
}

func TestRandomPlayReopensEqualUndoesToTheStartAndRedoesToTheEnd(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		g := newGame(t)
		start, startRows := g.whole(), g.stored()
		for n := range *moves {
			before, history := g.whole(), g.History()
			if err := randomplay.Move(g.Desk, seed, n); err != nil {
				if strings.Contains(err.Error(), "could not be saved") {
					t.Fatalf("move %d got past the rules, and the store refused it: %v", n, err)
				}
				must.Equal(t, "the campaign after a refusal", g.whole(), before)
				must.Equal(t, "the history after a refusal", g.History(), history)
			}
			must.Succeed(t, randomplay.CheckOnePlace(g.Desk))
			must.Succeed(t, randomplay.CheckFigures(g.Desk))
		}
		g.redoAll()
		end, endRows := g.whole(), g.stored()
		g.reopen()
		must.Equal(t, "after reopening", g.whole(), end)
		must.Have(Check(g.path))
		g.papers()

		g.undoAll()
		must.Equal(t, "with everything undone", g.whole(), start)
		must.Equal(t, "the rows with everything undone", g.stored(), startRows)
		must.Have(Check(g.path))
		g.reopen()
		g.redoAll()
		must.Equal(t, "with everything redone", g.whole(), end)
		must.Equal(t, "the rows with everything redone", g.stored(), endRows)
	})
}

// waiting names the tables that have a procedure waiting for an answer.
func (g *game) waiting() (names []string) {
	for _, t := range tables {
		var n int64
		if l := t.layout(); l.LookUpField("pending") != nil {
			must.Succeed(g.t, g.store.db.Table(l.Table).Where("pending != 'null'").Count(&n).Error)
		}
		if n > 0 {
			names = append(names, t.layout().Table)
		}
	}
	return names
}

func TestEveryProcedureEndsTheSameIfRestartedAfterEachAnswer(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		steady, restarted := newGame(t), newGame(t)
		waited := map[string]bool{}
		for n := range *moves {
			var outcomes [2]string
			for i, g := range []*game{steady, restarted} {
				if n%16 == 0 {
					must.Succeed(t, g.SetDiceMode(ask.AllThrown))
				}
				outcomes[i] = fmt.Sprint(randomplay.Move(g.Desk, 100+seed, n), g.History().Undo)
			}
			must.Equal(t, fmt.Sprint("move ", n), outcomes[1], outcomes[0])
			for _, name := range restarted.waiting() {
				waited[name] = true
			}
			restarted.reopen()
		}
		t.Log("questions waited in", waited)
		must.Equal(t, "the campaign", restarted.whole(), steady.whole())
		must.Equal(t, "the rows", restarted.stored(), steady.stored())
		if len(waited) < min(4, *moves/60) {
			t.Errorf("play is too tame to prove much: questions waited only in %v", waited)
		}
	})
}

func TestAGrownCampaignIsOfTheSizeAskedAndSound(t *testing.T) {
	t.Parallel()
	g := emptyGame(t, tempPath(t))
	must.Succeed(t, randomplay.Grow(g.Desk, randomplay.Size{Characters: 10, Armies: 3, Battles: 1, Fights: 4, Actions: 150}))
	got := must.Have(Check(g.path))
	must.Equal(t, "characters", got.Characters, 10)
	must.Equal(t, "battles", got.Battles, 1)
	must.Equal(t, "fights", len(g.Campaign().Fights()), 4)
	must.Hold(t, "there are 150 steps or more", got.Steps >= 150)
}

func TestTheHistoryOfATurnHoldsNoCopyOfItsLogItsRulesOrItsBattle(t *testing.T) {
	g := newGame(t)
	id := must.Have(randomplay.PitchedBattle(g.Desk))
	for range 4 {
		must.Succeed(t, g.PlayTurn(id))
	}
	var step, row, ruleSets int
	must.Succeed(t, g.store.db.Raw(`SELECT (SELECT length(images) FROM steps ORDER BY id DESC LIMIT 1),
		(SELECT length(setup || opening || state || replay) FROM battles WHERE id = ?),
		(SELECT count(DISTINCT rule_set) FROM battles)`, id).Row().Scan(&step, &row, &ruleSets))
	if step > row/2 || ruleSets != 1 {
		t.Errorf("a turn's step has %d bytes and its battle %d; two battles have %d rule sets", step, row, ruleSets)
	}
}
