//go:build linux

package main

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/glebarez/sqlite"

	"muster/cmd/musterbench/gauge"
	"muster/domain/battle"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/persistence"
	"muster/persistence/campaignfile"
)

// laps collects times by name.
type laps map[string][]time.Duration

func (l laps) time(name string, work func() error) {
	began := time.Now()
	check(work())
	l[name] = append(l[name], time.Since(began))
}

func (l laps) median(name string) float64 { return gauge.Milliseconds(l[name], 50) }

func errorOf[T any](_ T, err error) error { return err }

// raiseXP is the edit that is measured.
func raiseXP(d *desk.Desk) error {
	return d.EditCharacter(d.Campaign().Characters.All()[0].ID, "the XP", func(c *roster.Character) error { c.XP++; return nil })
}

// lastBattle is the one that rehearsal.PitchedBattle began.
func lastBattle(d *desk.Desk) *battle.Battle {
	all := d.Campaign().Battles.AtHand().All()
	return all[len(all)-1]
}

// printSaving takes turns among the yardstick and each action at each size, so that all meet the same disk and the same load.
func printSaving() {
	var books []*campaignfile.File
	for _, times := range sizes {
		books = append(books, must(campaignfile.Open(fresh(times))))
	}
	bare := must(sql.Open(sqlite.DriverName, filepath.Join(filepath.Dir(books[0].Path), "bare.db")+"?_pragma=synchronous(FULL)"))
	check(errorOf(bare.Exec("CREATE TABLE one (n INTEGER); INSERT INTO one VALUES (0)")))
	const rounds, turnsABattle = 400, 4
	l := laps{}
	for round := 1; round <= rounds; round++ {
		l.time("bare", func() error { return errorOf(bare.Exec("UPDATE one SET n = n + 1")) })
		for i, book := range books {
			l.time(fmt.Sprint("An edit", i), func() error { return raiseXP(book.Desk) })
			l.time(fmt.Sprint("A six-hero battle turn", i), func() error { return book.PlayTurn(lastBattle(book.Desk).ID) })
			for range turnsABattle {
				if round%turnsABattle == 0 {
					l.time(fmt.Sprint("Undoing that turn", i), func() error { return errorOf(book.Undo()) })
					check(errorOf(book.Undo()))
				}
			}
		}
	}
	printHead("Saved", "Usual (against the bare commit)", "Ten times (against usual)")
	printRow("A bare one-row commit", fmt.Sprintf("%.2f ms", l.median("bare")), "")
	for _, name := range []string{"An edit", "A six-hero battle turn", "Undoing that turn"} {
		printRow(name, against(l.median(name+"0"), l.median("bare"), "%.2f ms"), against(l.median(name+"1"), l.median(name+"0"), "%.2f ms"))
	}
	check(entity.FirstError(books[0].Close(), books[1].Close(), bare.Close()))
}

// printUpkeep times what is done to a whole file.
func printUpkeep() {
	l := laps{}
	for i, times := range sizes {
		path := fresh(times)
		for range 3 {
			var book *campaignfile.File
			l.time(fmt.Sprint("Opening", i), func() (err error) { book, err = campaignfile.Open(path); return err })
			l.time(fmt.Sprint("A backup", i), func() error { return book.Backup(persistence.OnRequest) })
			check(entity.FirstError(raiseXP(book.Desk), book.Close()))
		}
		l.time(fmt.Sprint("A full check", i), func() error { return errorOf(persistence.Check(path)) })
		l.time(fmt.Sprint("A restore", i), func() error { return errorOf(campaignfile.Restore(path, must(persistence.Backups(path))[0])) })
	}
	printHead("The whole file", "Usual", "Ten times")
	for _, name := range []string{"Opening", "A backup", "A full check", "A restore"} {
		printRow(name, fmt.Sprintf("%.0f ms", l.median(name+"0")), fmt.Sprintf("%.0f ms", l.median(name+"1")))
	}
}

func printSize() {
	rows := []struct{ title, query string }{
		{"Actions of history", "SELECT count(*) FROM steps"},
		{"Bytes of history an action", "SELECT sum(octet_length(images) + octet_length(label)) / count(*) FROM steps"},
		{"Bytes of history a battle turn", "SELECT sum(octet_length(images)) / count(*) FROM steps WHERE label LIKE 'Play turn%'"},
		{"Bytes of a whole battle, without its log", "SELECT sum(octet_length(setup || opening || state || replay || aftermath)) / count(*) FROM battles"},
		{"Rule sets stored", "SELECT count(*) FROM rule_sets"},
	}
	cells := make([][]string, len(rows)+1)
	for _, times := range sizes {
		db := must(sql.Open(sqlite.DriverName, original(times)))
		for i, row := range rows {
			var n int
			check(db.QueryRow(row.query).Scan(&n))
			cells[i+1] = append(cells[i+1], explain.Number(n))
		}
		check(db.Close())
		cells[0] = append(cells[0], persistence.Backup{Size: must(os.Stat(original(times))).Size()}.Bulk())
	}
	printHead("Size", "Usual", "Ten times")
	printRow("The file", cells[0][0], cells[0][1])
	for i, row := range rows {
		printRow(row.title, cells[i+1][0], cells[i+1][1])
	}
}
