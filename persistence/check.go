package persistence

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/rules"
)

// Check reads the whole of a campaign file, without changing it: its pages,
// every row, the references between them, and the history in both directions.
// A file of an older format is checked as it would be once brought up to date.
func Check(path string) (Contents, error) { return current.check(path, filepath.Base(path)) }

func (f format) check(path, name string) (Contents, error) {
	if strings.HasPrefix(filepath.Base(path), scratchPrefix) {
		return f.checkMigrated(path, name)
	}
	v, err := f.examine(path, name, os.TempDir(), "")
	return v.Contents, err
}

// checkMigrated checks a scratch copy that has just been migrated.
func (f format) checkMigrated(path, name string) (c Contents, err error) {
	s, version, err := f.attachAs(path, name)
	if err != nil {
		return c, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	if version != f.version() {
		return c, fmt.Errorf("%w: migration %d does not set the file's user_version", errFaultyUpgrade, f.version())
	}
	return s.check()
}

// examine checks a whole file, which errors call by name. One of an older format is migrated on a copy, in a folder.
// It is much quicker if given the path of an earlier version of the file that is sound.
func (f format) examine(path, name, folder, earlier string) (v verdict, err error) {
	s, version, err := f.attachAs(path, name)
	if err != nil {
		return v, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	v = verdict{Format: version, Revision: s.revision}
	if version < f.version() {
		v.Contents, err = s.checkOlder(folder)
		return v, err
	}
	if earlier != "" {
		v.Contents, err = s.checkSince(earlier)
	}
	if earlier == "" || err != nil {
		v.Contents, err = s.check()
	}
	return v, err
}

// checkOlder checks a file of an older format by migrating a copy of it, in a folder.
func (s *Store) checkOlder(folder string) (Contents, error) {
	if err := s.explainReadError(checkIntegrity(s.pool, "integrity_check")); err != nil {
		return Contents{}, err
	}
	scratch, err := s.migratedCopy(folder)
	if err != nil {
		return Contents{}, s.explainReadError(err)
	}
	defer discard(scratch)
	migrated, _, err := s.format.attachAs(scratch, s.name)
	if err != nil {
		return Contents{}, err
	}
	contents, err := readValue(migrated, session.contents)
	return contents, closeAfter(err, migrated)
}

// Verify is a quick check of the file's pages alone. Once it has failed, nothing is written to the file.
func (s *Store) Verify() error { return s.reportReadError(checkIntegrity(s.pool, "quick_check")) }

// checkIntegrity runs one of SQLite's own checks.
func checkIntegrity(db *sql.DB, check string) error {
	var verdict string
	if err := db.QueryRow("PRAGMA main." + check + "(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("part of it is garbled (%s)", verdict[strings.LastIndex(verdict, "\n")+1:])
}

func (s *Store) check() (Contents, error) { return s.checkWith(session.checkRowsAndHistory) }

// checkWith makes the checks that cost little, and leaves decoding the rows and crossing the history to checkRest.
func (s *Store) checkWith(checkRest func(session, head) error) (c Contents, err error) {
	if err := s.reportReadError(checkIntegrity(s.pool, "integrity_check")); err != nil {
		return c, err
	}
	standard, err := rules.Standard()
	if err != nil {
		return c, err
	}
	d, err := desk.Open(s, standard)
	if err == nil {
		err = checkEntrants(d.Campaign())
	}
	if err != nil {
		return c, s.explainReadError(err)
	}
	return readValue(s, func(tx session) (Contents, error) {
		h, err := tx.head()
		if err != nil {
			return c, err
		}
		if err := entity.FirstError(tx.checkIDs(h), tx.checkKeys(), tx.checkFightLog(), tx.checkRuleSets()); err != nil {
			return c, err
		}
		if err := checkRest(tx, h); err != nil {
			return c, err
		}
		return tx.contents()
	})
}

// checkEntrants checks the references that a battle's set-up holds as JSON. A finished battle may outlive those who fought.
func checkEntrants(c *campaign.Campaign) error {
	for _, b := range c.Battles.Loaded().All() {
		for _, e := range b.Plan.Entrants {
			if b.Phase != battle.Closed && c.Characters.Get(e.Character) == nil {
				return fmt.Errorf("the battle %q refers to character %d, who is not there", b.Name, e.Character)
			}
		}
	}
	return nil
}

func (tx session) checkRowsAndHistory(h head) error {
	for _, t := range tables {
		if err := t.verify(tx); err != nil {
			return garbledIn("its table of "+t.layout().Table, err)
		}
	}
	return garbledIn("its undo history", tx.checkHistory(h))
}

// checkRuleSets covers the rule sets that no row leads to, but that Undo or Redo may need.
func (tx session) checkRuleSets() error {
	var garbled int64
	if err := tx.Model(&ruleSetRow{}).Where("NOT json_valid(body)").Count(&garbled).Error; err != nil || garbled == 0 {
		return err
	}
	return errors.New("the rules that a fight began with are garbled")
}

func (tx session) checkIDs(h head) error {
	for _, t := range tables {
		name := t.layout().Table
		var last entity.ID
		if err := tx.Table(name).Select("coalesce(max(id), 0)").Scan(&last).Error; err != nil {
			return err
		}
		// The settings have id 1 from the start.
		if last > max(h.LastID, 1) {
			return fmt.Errorf("row %d of %s has an id that was never given out", last, name)
		}
	}
	return nil
}

func (tx session) checkKeys() error {
	var broken []struct {
		Table, Parent string
		Rowid         int64
	}
	if err := tx.Raw("SELECT * FROM pragma_foreign_key_check LIMIT 1").Scan(&broken).Error; err != nil || len(broken) == 0 {
		return err
	}
	return fmt.Errorf("row %d of %s refers to a row of %s that is not there", broken[0].Rowid, broken[0].Table, broken[0].Parent)
}

// checkFightLog stands in for a foreign key, since a fight may be in the table of any game.
func (tx session) checkFightLog() error {
	orphans := tx.Model(&fightLogRow{}).Limit(1)
	for _, t := range tables {
		if l := t.layout(); l.LookUpField("rule_set") != nil {
			orphans = orphans.Where("fight_id NOT IN (SELECT id FROM " + l.Table + ")")
		}
	}
	var ids []entity.ID
	if err := orphans.Pluck("id", &ids).Error; err != nil || len(ids) == 0 {
		return err
	}
	return fmt.Errorf("row %d of fight_log refers to a fight that is not there", ids[0])
}
