export * from '@/shared/bytes';
