//go:build linux

package main

import (
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/glebarez/sqlite"

	"muster/cmd/musterbench/gauge"
	"muster/domain/battle"
	"muster/domain/desk"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/persistence"
	"muster/persistence/campaignfile"
)

// timings collects times by name.
type timings map[string][]time.Duration

func (t timings) time(name string, work func() error) {
	began := time.Now()
	check(work())
	t[name] = append(t[name], time.Since(began))
}

func (t timings) median(name string) float64 { return gauge.Milliseconds(t[name], 50) }

func errorOf[T any](_ T, err error) error { return err }

// raiseXP is the edit that is measured.
func raiseXP(d *desk.Desk) error {
	first := d.Campaign().Characters.All()[0].ID
	return d.EditCharacter(first, "the XP", func(c *roster.Character) error {
		c.XP++
		return nil
	})
}

// lastBattle is the battle in progress that generate left.
func lastBattle(d *desk.Desk) *battle.Battle {
	all := d.Campaign().Battles.Loaded().All()
	return all[len(all)-1]
}

// printSaving times the bare commit and each action by turns, so that all meet the same disk and the same load.
func printSaving() {
	var files []*campaignfile.File
	for _, times := range sizes {
		files = append(files, must(campaignfile.Open(fresh(times))))
	}
	barePath := filepath.Join(filepath.Dir(files[0].Path), "bare.db")
	bare := must(sql.Open(sqlite.DriverName, barePath+"?"+url.Values{"_pragma": persistence.Durability()}.Encode()))
	check(errorOf(bare.Exec("CREATE TABLE one (n INTEGER); INSERT INTO one VALUES (0)")))
	const rounds, turnsABattle = 400, 4
	t := timings{}
	for round := 1; round <= rounds; round++ {
		t.time("bare", func() error { return errorOf(bare.Exec("UPDATE one SET n = n + 1")) })
		for i, file := range files {
			t.time(fmt.Sprint("An edit", i), func() error { return raiseXP(file.Desk) })
			t.time(fmt.Sprint("A six-hero battle turn", i), func() error { return file.PlayTurn(lastBattle(file.Desk).ID) })
			if round%turnsABattle != 0 {
				continue
			}
			for range turnsABattle {
				t.time(fmt.Sprint("Undoing that turn", i), func() error { return errorOf(file.Undo()) })
				check(errorOf(file.Undo()))
			}
		}
	}
	printHead("Saved", "Usual (against the bare commit)", "Ten times (against usual)")
	printRow("A bare one-row commit", fmt.Sprintf("%.2f ms", t.median("bare")), "")
	for _, name := range []string{"An edit", "A six-hero battle turn", "Undoing that turn"} {
		usual, large := t.median(name+"0"), t.median(name+"1")
		printRow(name, against(usual, t.median("bare"), "%.2f ms"), against(large, usual, "%.2f ms"))
	}
	check(files[0].Close())
	check(files[1].Close())
	check(bare.Close())
}

// printUpkeep times what is done to a whole file.
func printUpkeep() {
	t := timings{}
	for i, times := range sizes {
		path := fresh(times)
		for range 3 {
			var file *campaignfile.File
			t.time(fmt.Sprint("Opening", i), func() (err error) {
				file, err = campaignfile.Open(path)
				return err
			})
			t.time(fmt.Sprint("A backup", i), func() error { return file.Backup(persistence.OnRequest) })
			check(raiseXP(file.Desk))
			check(file.Close())
		}
		t.time(fmt.Sprint("A full check", i), func() error { return errorOf(persistence.Check(path)) })
		newest := must(persistence.Backups(path))[0]
		t.time(fmt.Sprint("A restore", i), func() error { return errorOf(campaignfile.Restore(path, newest)) })
	}
	printHead("The whole file", "Usual", "Ten times")
	for _, name := range []string{"Opening", "A backup", "A full check", "A restore"} {
		printRow(name, fmt.Sprintf("%.0f ms", t.median(name+"0")), fmt.Sprintf("%.0f ms", t.median(name+"1")))
	}
}

func printSize() {
	rows := []struct{ title, query string }{
		{"Actions of history", "SELECT count(*) FROM steps"},
		{"Bytes of history an action", "SELECT sum(octet_length(images) + octet_length(label)) / count(*) FROM steps"},
		{"Bytes of history a battle turn", "SELECT sum(octet_length(images)) / count(*) FROM steps WHERE label LIKE 'Play turn%'"},
		{"Bytes of a whole battle, without its log",
			"SELECT sum(octet_length(setup || opening || state || replay || aftermath)) / count(*) FROM battles"},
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
		cells[0] = append(cells[0], persistence.Backup{Size: must(os.Stat(original(times))).Size()}.SizeText())
	}
	printHead("Size", "Usual", "Ten times")
	printRow("The file", cells[0][0], cells[0][1])
	for i, row := range rows {
		printRow(row.title, cells[i+1][0], cells[i+1][1])
	}
}
