package desk_test

import (
	"path/filepath"
	"strings"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/randomplay"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/persistence"
)

// table is a desk on a real file, with a battle set up: the Reds, led by an
// NPC and joined by Ann, attack the leaderless Blues. The Reds are 100 men
// worth 108 AP and the Blues 100 worth 100.
type table struct {
	*desk.Desk
	t    *testing.T
	path string

	ann, general, reds, blues, redFoot, blueFoot, ford entity.ID
}

func newTable(t *testing.T) *table {
	t.Helper()
	g := &table{t: t, path: filepath.Join(t.TempDir(), "test.muster")}
	store, err := persistence.Create(g.path, campaign.NewSettings(1))
	g.must(err)
	g.must(store.Close())
	g.reopen()
	g.must(g.Initialize(func() error {
		g.ann, g.general = g.id(g.AddCharacter(sheet("Ann", roster.PC))), g.id(g.AddCharacter(sheet("General", roster.NPC)))
		g.reds, g.blues = g.id(g.AddArmy(army.Army{Name: "Reds", Leader: g.general})), g.id(g.AddArmy(army.Army{Name: "Blues"}))
		g.redFoot, g.blueFoot = g.id(g.AddUnit(g.reds, army.NewUnit("Foot", 100))), g.id(g.AddUnit(g.blues, army.NewUnit("Foot", 100)))
		g.ford = g.plan("Ford")
		return nil
	}))
	return g
}

func sheet(name string, kind roster.Kind) roster.Character {
	c := roster.New(name, kind)
	c.Level, c.HP, c.MaxHP = 4, 40, 40
	return c
}

func (g *table) plan(name string) entity.ID {
	g.t.Helper()
	id := g.id(g.AddBattle(name))
	g.must(g.ChooseArmy(id, battle.Attacker, g.reds))
	g.must(g.ChooseArmy(id, battle.Defender, g.blues))
	g.must(g.EnterParty(id, battle.Attacker))
	return id
}

// reopen takes a new desk that knows only what is in the file.
func (g *table) reopen() {
	g.t.Helper()
	store, err := persistence.Open(g.path)
	g.must(err)
	g.t.Cleanup(func() { g.must(store.Close()) })
	standard, err := rules.Standard()
	g.must(err)
	g.Desk, err = desk.Open(store, standard)
	g.must(err)
}

// second is another program's desk on the same file.
func (g *table) second() *table {
	other := *g
	other.reopen()
	return &other
}

func (g *table) must(err error) {
	g.t.Helper()
	must.Succeed(g.t, err)
}

func (g *table) id(id entity.ID, err error) entity.ID {
	g.t.Helper()
	g.must(err)
	return id
}

func (g *table) step(label string, err error) string {
	g.t.Helper()
	g.must(err)
	return label
}

// throw runs an action on the battle with faces separated by spaces.
func (g *table) throw(action func(entity.ID) error, faces string) {
	g.t.Helper()
	g.must(g.Scripted(&ask.Script{Faces: strings.Fields(faces)}, func() error { return action(g.ford) }))
}

func (g *table) battle() *battle.Battle { return g.Campaign().Battles.Get(g.ford) }

// snapshot is everything that a GM could see.
type snapshot struct {
	Campaign *campaign.Campaign
	Logs     [][]*battle.Entry
}

func (g *table) snapshot() snapshot {
	g.t.Helper()
	s := snapshot{Campaign: randomplay.Whole(g.Desk)}
	for _, b := range s.Campaign.Battles.All() {
		log, err := g.BattleLog(b.ID)
		g.must(err)
		s.Logs = append(s.Logs, log)
	}
	return s
}

// refuses checks that an action names a cause and changes nothing, at the desk or in the file.
func (g *table) refuses(cause string, action func() error) {
	g.t.Helper()
	before, history := g.second().snapshot(), g.History()
	if err := action(); err == nil || !strings.Contains(err.Error(), cause) {
		g.t.Errorf("got %v, want a refusal that says %q", err, cause)
	}
	must.Equal(g.t, "the desk after a refusal", g.snapshot(), before)
	must.Equal(g.t, "the history after a refusal", g.second().History(), history)
}
