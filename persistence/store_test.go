package persistence

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"muster/domain/army"
	"muster/domain/campaign"
	"muster/domain/combat/duel"
	"muster/domain/desk"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

func create(t *testing.T, path string) *Store {
	t.Helper()
	s := must.Have(Create(path, campaign.NewSettings(1)))
	t.Cleanup(func() { must.Succeed(t, s.Close()) })
	return s
}

func commit(s *Store, change campaign.Change) (desk.History, error) {
	return s.Commit(must.Have(s.Revision()), desk.Action{Label: "Edit", Change: change})
}

func load(t *testing.T, s *Store) campaign.Change {
	t.Helper()
	all, _, err := s.Load()
	must.Succeed(t, err)
	return all
}

func errorOf[T any](_ T, err error) error { return err }

func put[T entity.Entity](things ...*T) entity.Delta[T] { return entity.Delta[T]{Put: things} }

func TestEveryFigureSurvivesStorageAndUndoEvenIfZero(t *testing.T) {
	full := campaign.Change{
		Characters: put(&roster.Character{
			ID: 1, Name: "Ярослава \"O'Hara\"", Kind: roster.PC, Class: "fighter", Level: 3, HitDice: dice.HitDice{Dice: 4, Plus: 1},
			Abilities: roster.Abilities{Str: 18, StrPercent: 100, Dex: 4, Con: 5, Int: 6, Wis: 7, Cha: 8},
			HP:        9, MaxHP: 10, DP: 1, MaxDP: 2, Armour: "Chain mail", Shield: true,
			TypedAC: new(5), TypedTHAC0: new(12), TypedSaves: [5]*int{2: new(11)},
			Gear: []string{"<Rope> & 🗡"}, XP: 13, Gold: -14, Status: roster.Captive, Notes: "one\ntwo\x00three",
		}),
		Armies: put(&army.Army{ID: 2, Name: "Reds", Leader: 1, Casters: []int{3, 2}, Notes: "1e3"}),
		Units: put(&army.Unit{
			ID: 3, Army: 2, Name: "007", Full: 9, Present: 5, Wounded: 4, HitDice: dice.HitDice{Part: 2},
			Armour: "heavy", Polearm: true, Missile: true, Mount: "aerial", Extra: -1, StatedAP: 60,
		}),
	}
	zero := campaign.Change{
		Characters: put(&roster.Character{ID: 1, TypedAC: new(0)}),
		Armies:     put(&army.Army{ID: 2}),
		Units:      put(&army.Unit{ID: 3, Army: 2}),
	}
	s := create(t, tempPath(t))
	holds := func(want campaign.Change) {
		t.Helper()
		got := load(t, s)
		diff := cmp.Diff(want.Characters, got.Characters) + cmp.Diff(want.Armies, got.Armies) + cmp.Diff(want.Units, got.Units)
		must.Equal(t, "the difference", diff, "")
	}
	must.Have(commit(s, full))
	holds(full)
	h := must.Have(commit(s, zero))
	holds(zero)
	_, h, err := s.Undo(h.Revision)
	must.Succeed(t, err)
	holds(full)
	_, _, err = s.Redo(h.Revision)
	must.Succeed(t, err)
	holds(zero)
}

func TestAWriteFromAnOldRevisionIsRefused(t *testing.T) {
	s := create(t, tempPath(t))
	h := must.Have(commit(s, campaign.Change{Armies: put(&army.Army{ID: 1})}))
	late := desk.Action{Label: "Late", Change: campaign.Change{Armies: put(&army.Army{ID: 2})}}
	must.Fail(t, errorOf(s.Commit(h.Revision-1, late)), desk.ErrStale)
	_, _, err := s.Undo(h.Revision - 1)
	must.Fail(t, err, desk.ErrStale)
	must.Equal(t, "armies", len(load(t, s).Armies.Put), 1)
}

func TestAWriteThatLeavesADanglingReferenceIsRolledBackWhole(t *testing.T) {
	s := create(t, tempPath(t))
	_, err := commit(s, campaign.Change{Armies: put(&army.Army{ID: 1}), Units: put(&army.Unit{ID: 2, Army: 99})})
	must.Hold(t, "a unit of no army is refused", err != nil)
	all := load(t, s)
	must.Equal(t, "rows kept", len(all.Armies.Put)+len(all.Units.Put), 0)
	must.Have(commit(s, campaign.Change{Armies: put(&army.Army{ID: 1})}))
}

func TestWhatCouldNotBeReadAgainIsNotWritten(t *testing.T) {
	s := create(t, tempPath(t))
	odd := &duel.Duel{ID: 1}
	odd.State.Fighters[0].Declared.Damage = dice.Expr{Count: 3, Sides: 1}
	must.Tell(t, errorOf(commit(s, campaign.Change{Duels: campaign.ArchiveChange[duel.Duel]{Delta: put(odd)}})), `"3d1" must be`)
	must.Equal(t, "duels", len(load(t, s).Duels.Put), 0)
}

func TestAnUnknownStoredFieldIsAnErrorRatherThanAZero(t *testing.T) {
	s := create(t, tempPath(t))
	must.Succeed(t, s.db.Exec(`UPDATE settings SET calendar = replace(calendar, '"epoch"', '"era"')`).Error)
	_, _, err := s.Load()
	must.Fail(t, err, ErrDamaged)
}

func contents(path string) []byte { return must.Have(os.ReadFile(path)) }
