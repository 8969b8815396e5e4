package bot

import (
	"io"

	"croupier/bot/internal/ops"
)

// Data has a Bot's methods for its operator: Audit, Backup, BackupOver, CheckBackup, Restore, DeleteCommunity and
// DeletePerson.
type Data = ops.Data

// Account is the audit of one community.
type Account = ops.Account

// These are the errors of BackupOver and Restore that a caller may tell apart.
var (
	ErrNotDescended   = ops.ErrNotDescended
	ErrBackupLarger   = ops.ErrBackupLarger
	ErrStoreUnread    = ops.ErrStoreUnread
	ErrPartlyRestored = ops.ErrPartlyRestored
)

// IsBackup reports whether a file starts as a backup that this release can read.
func IsBackup(r io.ReadSeeker) bool { return ops.IsBackup(r) }
