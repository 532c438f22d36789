package persistence

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"sync"

	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/entity"
)

// listing is what a list shows of a finished battle or fight.
// It follows from the rest of the row, and is null until the finish.
type listing struct {
	Sides    [2]string   `json:"sides"`
	Standing string      `json:"standing"`
	Boards   []entity.ID `json:"boards,omitempty"`
	// SouthSeasMelee marks a melee that is not of its table's usual game.
	SouthSeasMelee bool `json:"south_seas,omitzero"`
	SpoilsDue      bool `json:"spoils_due,omitzero"`
}

// listingOf needs no names from the campaign, since what is finished keeps its own.
func listingOf(summary func(name func(entity.ID) string) combat.Summary) jsonColumn[*listing] {
	if s := summary(func(entity.ID) string { return "" }); s.Phase == combat.Applied {
		return asJSON(&listing{
			Sides: s.Sides, Standing: s.Standing, Boards: s.Boards, SouthSeasMelee: s.Game == combat.SouthSeasMelee, SpoilsDue: s.SpoilsDue,
		})
	}
	return asJSON[*listing](nil)
}

// archive is a table of battles or fights. Decoding is most of the cost of
// opening a campaign, so its finished rows are loaded as text, and decoded when asked for.
type archive[E entity.Entity, R model] struct {
	mapping[E, R]
	game   combat.Game
	change func(*campaign.Change) *campaign.ArchiveChange[E]
}

func archiveOf[E entity.Entity, R model](
	game combat.Game, change func(*campaign.Change) *campaign.ArchiveChange[E], m mapping[E, R],
) archive[E, R] {
	m.delta = func(c *campaign.Change) *entity.Delta[E] { return &change(c).Delta }
	return archive[E, R]{m, game, change}
}

func (a archive[E, R]) load(tx session, change *campaign.Change) (err error) {
	into := a.change(change)
	l := a.layout()
	into.Put, err = a.find(tx, tx.Where("listing = 'null'"))
	if err != nil {
		return err
	}
	reader, err := newLateReader(tx, l)
	if err != nil {
		return err
	}
	columns := append([]string{"id", "name", "date", "listing"}, l.DBNames...)
	rows, err := tx.Table(l.Table).Select(columns).Where("listing <> 'null'").Order("id").Rows()
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // only read from
	for rows.Next() {
		var listed jsonColumn[listing]
		unread := &campaign.Unread[E]{Summary: combat.Summary{Game: a.game, Phase: combat.Applied}}
		cells, targets := l.scanTargets()
		if err := rows.Scan(append([]any{&unread.ID, &unread.Name, &unread.Date, &listed}, targets...)...); err != nil {
			return fmt.Errorf("%s: %w", l.Table, err)
		}
		unread.Sides = listed.value.Sides
		unread.Standing = listed.value.Standing
		unread.Boards = listed.value.Boards
		unread.SpoilsDue = listed.value.SpoilsDue
		if listed.value.SouthSeasMelee {
			unread.Game = combat.SouthSeasMelee
		}
		unread.Read = sync.OnceValue(func() *E {
			reader.Lock()
			defer reader.Unlock()
			e, err := a.fromCells(reader.session, cells)
			if err != nil {
				_ = reader.markDamaged(fmt.Errorf("%s cannot be read: %w", unread.Name, err)) // it is noted as Trouble
				return nil
			}
			return e
		})
		into.Unread = append(into.Unread, unread)
	}
	return rows.Err()
}

func (a archive[E, R]) fromCells(tx session, cells []any) (*E, error) {
	var row R
	for i, field := range a.layout().Fields {
		if err := field.Set(context.Background(), reflect.ValueOf(&row).Elem(), cells[i]); err != nil {
			return nil, err
		}
	}
	return a.fromRow(tx, row)
}

// lateReader is a session that outlives its transaction.
// It has no file, and carries the rule sets that one table's rows refer to.
type lateReader struct {
	sync.Mutex
	session
}

func newLateReader(tx session, l layout) (*lateReader, error) {
	var stored []ruleSetRow
	query := tx.Where("hash IN (SELECT rule_set FROM " + l.Table + ")")
	if l.LookUpField("other_rule_set") != nil {
		query = query.Or("hash IN (SELECT other_rule_set FROM " + l.Table + ")")
	}
	err := query.Find(&stored).Error
	sets := newRuleSets()
	sets.inMemory = map[string]json.RawMessage{}
	for _, set := range stored {
		sets.inMemory[set.Hash] = json.RawMessage(set.Body)
	}
	return &lateReader{session: session{rules: sets, markDamaged: tx.markDamaged}}, err
}
