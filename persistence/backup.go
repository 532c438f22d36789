package persistence

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Safeguard makes a dated backup in a folder beside the file.
func (s *Store) Safeguard(why string) error {
	folder := s.path + ".backups"
	name := filepath.Join(folder, time.Now().Format("2006-01-02_15.04.05.000000-0700")+"_"+why+".muster")
	err := os.MkdirAll(folder, 0o777)
	if err == nil {
		_, err = s.pool.Exec("VACUUM INTO ?", name)
	}
	if err != nil {
		return fmt.Errorf("no backup could be made in %s: %w", folder, err)
	}
	return nil
}
