"""After damage, everyone keeps what is theirs as far as can be told, and nobody gets another's."""
