package persistence

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// retentionTier keeps backups from each of the latest periods in which any were made.
// Periods with none do not count, so neither a long absence nor a busy day
// pushes out older ones.
type retentionTier struct {
	// period is a time layout that is the same throughout one period.
	period string
	count  int
	// last keeps each period's last backup as well as its first.
	last bool
}

var retentionTiers = []retentionTier{
	{period: backupStamp, count: 5},
	{period: "2006-01-02 15", count: 6},
	{period: "2006-01-02", count: 7, last: true},
	{period: "2006-01", count: 12},
	{period: "2006", count: math.MaxInt},
}

// keptPerReason is how many are kept, besides, of the backups made for each special reason, such as an import.
const keptPerReason = 5

// surplusBackups picks from sound backups, newest first, those that nothing keeps.
func surplusBackups(backups []Backup, now time.Time) []Backup {
	// One from the future waits for its time, and meanwhile takes nobody's place.
	backups = slices.DeleteFunc(slices.Clone(backups), func(b Backup) bool { return b.Why == onSetAside || b.Made.After(now) })
	kept := map[string]bool{}
	for _, tier := range retentionTiers {
		tier.mark(backups, kept)
	}
	// Restoring again and again must not push out the backup that is being restored.
	if latest := slices.IndexFunc(backups, func(b Backup) bool { return !b.IsSafetyCopy() }); latest >= 0 {
		kept[backups[latest].Path] = true
	}
	seen := map[string]int{}
	return slices.DeleteFunc(backups, func(b Backup) bool {
		seen[b.Why]++
		return kept[b.Path] || !isRoutine(b.Why) && seen[b.Why] <= keptPerReason
	})
}

// mark adds the paths of the backups that this tier keeps. The backups are newest first.
func (t retentionTier) mark(backups []Backup, kept map[string]bool) {
	samePeriod := func(i, j int) bool {
		return j >= 0 && j < len(backups) && backups[i].Made.Format(t.period) == backups[j].Made.Format(t.period)
	}
	periods := 0
	for i := 0; i < len(backups) && periods < t.count; i++ {
		isFirst, isLast := !samePeriod(i, i+1), !samePeriod(i, i-1)
		if isFirst || t.last && isLast {
			kept[backups[i].Path] = true
		}
		if isFirst {
			periods++
		}
	}
}

// firstCheckBudget is how many bytes of backups that were never checked, such as an earlier Muster's, one thinning may check.
const firstCheckBudget = 1 << 20

// soundBackups lists the backups that thinning deals with. One that is damaged, or
// still to be checked, takes no other's place, and stays for what may be saved from it.
func (s *Store) soundBackups() []Backup {
	known := readVerdicts(backupFolder(s.path))
	budget := int64(firstCheckBudget)
	var sound []Backup
	for _, b := range s.pastBackups() {
		if _, checkedOnce := known[b.Name()]; !checkedOnce {
			if b.Size > budget {
				continue
			}
			budget -= b.Size
		}
		v, isCurrent := known.current(b)
		var err error
		if !isCurrent {
			v, err = s.format.judge(b.Path)
		}
		if err == nil && v.Damage == "" {
			sound = append(sound, b)
		}
	}
	return sound
}

// pruneBackups removes surplus backups, and copies that a crash left unfinished. What
// cannot be removed now does no harm, and is tried again next time.
func (s *Store) pruneBackups() {
	now := time.Now()
	for _, b := range surplusBackups(s.soundBackups(), now) {
		discard(b.Path)
	}
	folder := backupFolder(s.path)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), scratchPrefix) && now.Sub(info.ModTime()) > time.Hour {
			discard(filepath.Join(folder, entry.Name()))
		}
	}
}
