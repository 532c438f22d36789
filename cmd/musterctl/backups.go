package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/persistence"
	"muster/persistence/campaignfile"
)

// backupCommands look after the campaign's file.
type backupCommands struct {
	Check   checkCmd   `cmd:"" help:"Verify the whole campaign file, without changing it."`
	Backups backupsCmd `cmd:"" help:"List the campaign's backups, newest first."`
	Backup  backupCmd  `cmd:"" help:"Make a backup now."`
	Restore restoreCmd `cmd:"" help:"Bring the campaign back to a backup."`
	Copy    copyCmd    `cmd:"" help:"Save a copy of the campaign, with its history."`
}

// pathWithoutDice names the campaign for a command that rolls no dice and must work even if the file will not open.
func (s *session) pathWithoutDice() (string, error) {
	if err := s.script.Spent(); err != nil {
		return "", err
	}
	return s.path()
}

// offerBackups adds to the reason why a file did not open that it has backups, if it has.
func offerBackups(path string, err error) error {
	backups, _ := persistence.Backups(path) // the first error is the one to report
	if len(backups) == 0 {
		return err
	}
	count := explain.Count(len(backups), "backup", "backups")
	return fmt.Errorf("%w\nNothing was changed. It has %s: see musterctl backups, and musterctl restore", err, count)
}

type contentsView struct {
	Date       string `json:"date"`
	LastStep   string `json:"last_step"`
	Characters int    `json:"characters"`
	Battles    int    `json:"battles"`
	Steps      int    `json:"steps"`
}

type checkView struct {
	Sound bool `json:"sound"`
	contentsView
}

func (v checkView) lines() []string {
	return []string{fmt.Sprintf("The file is sound: %s, %s and %s of history.",
		explain.Count(v.Characters, "character", "characters"),
		explain.Count(v.Battles, "battle", "battles"),
		explain.Count(v.Steps, "step", "steps"))}
}

type checkCmd struct{}

func (*checkCmd) Run(s *session) error {
	path, err := s.pathWithoutDice()
	if err != nil {
		return err
	}
	contents, err := persistence.Check(path)
	if err != nil {
		return offerBackups(path, err)
	}
	return s.print(checkView{true, contentsView(contents)})
}

type backupView struct {
	Name    string `json:"name"`
	Path    string `json:"path"`
	Made    string `json:"made"`
	Why     string `json:"why"`
	Size    int64  `json:"size"`
	Problem string `json:"problem"`
	contentsView
	text string
}

func (v backupView) row() string { return v.text }

func viewBackup(b persistence.Backup) backupView {
	contents, err := b.Check()
	v := backupView{Name: b.Name(), Path: b.Path, Made: b.Made.Format(time.RFC3339), Why: b.Why, Size: b.Size}
	v.contentsView = contentsView(contents)
	last := v.LastStep
	if err != nil {
		v.Problem = err.Error()
		last = campaignfile.BackupFlag(err)
	}
	v.text = fmt.Sprintf("%s\t%s\t%s\t%s\t%s", v.Name, b.Occasion(), b.SizeText(), v.Date, last)
	return v
}

type backupsCmd struct{}

func (*backupsCmd) Run(s *session) error {
	path, err := s.pathWithoutDice()
	if err != nil {
		return err
	}
	backups, err := persistence.Backups(path)
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); err != nil && len(backups) == 0 {
		return fmt.Errorf("there is no campaign at %s, and no backup of one", path)
	}
	slow := time.AfterFunc(2*time.Second, func() {
		_, _ = fmt.Fprintln(s.errOut, "Checking each backup for damage. This is slow only the first time.")
	})
	views := viewBackups(backups)
	slow.Stop()
	return s.print(views)
}

// viewBackups checks backups on every core.
func viewBackups(backups []persistence.Backup) list[backupView] {
	views := make(list[backupView], len(backups))
	cores := runtime.GOMAXPROCS(0)
	var all sync.WaitGroup
	for core := range cores {
		all.Go(func() {
			for i := core; i < len(backups); i += cores {
				views[i] = viewBackup(backups[i])
			}
		})
	}
	all.Wait()
	return views
}

type backupCmd struct{}

func (*backupCmd) Run(s *session) error {
	path, err := s.pathWithoutDice()
	if err != nil {
		return err
	}
	s.File, err = campaignfile.Open(path)
	if err != nil {
		return offerBackups(path, err)
	}
	if err := s.Backup(persistence.OnRequest); err != nil {
		return err
	}
	return s.print(done{"Made a backup of " + s.Name()})
}

type restoreCmd struct {
	Backup string `arg:"" help:"A name that 'backups' lists, 'latest' for the newest sound one, or the path of any campaign file."`
}

func (c *restoreCmd) Run(s *session) error {
	path, err := s.pathWithoutDice()
	if err != nil {
		return err
	}
	backup, err := findBackup(path, c.Backup)
	if err != nil {
		return err
	}
	outcome, err := campaignfile.Restore(path, backup)
	if err != nil {
		return err
	}
	return s.print(done{outcome})
}

func findBackup(path, name string) (persistence.Backup, error) {
	backups, err := persistence.Backups(path)
	if err != nil {
		return persistence.Backup{}, err
	}
	if entity.Fold(name) == "latest" {
		return persistence.LatestBackup(path)
	}
	if file, err := os.Stat(name); err == nil {
		for _, backup := range backups {
			if listed, err := os.Stat(backup.Path); err == nil && os.SameFile(listed, file) {
				return backup, nil
			}
		}
		return persistence.Backup{Path: name}, nil
	}
	if filepath.Base(name) != name {
		return persistence.Backup{}, fmt.Errorf("there is no backup at %s", name)
	}
	nameOf := func(b persistence.Backup) string { return campaignfile.Name(b.Path) }
	return entity.Find("backup", campaignfile.Name(name), backups, nameOf)
}

type copyCmd struct {
	File string `arg:"" help:"The new file. One that exists is never replaced."`
}

func (c *copyCmd) Show(s *session) error {
	if err := s.SaveCopy(c.File); err != nil {
		return err
	}
	return s.print(done{"Saved a copy as " + c.File})
}
